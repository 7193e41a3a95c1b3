"""Tokens, features and tables that every language shares."""
