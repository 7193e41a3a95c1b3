"""Which language and script a message is in."""
