"""Builds model files. The worker never imports it."""
