"""Builds the Portuguese models: a fine-tuned multilingual encoder teaches a network small enough to ship."""
