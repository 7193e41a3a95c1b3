"""What a user could assemble from the best libraries. Each stream peer is a program: ADDRESS PREFIX REDIS_URL."""
