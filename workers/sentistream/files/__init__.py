"""Users' files: one reader for every command, and the writers of results."""
