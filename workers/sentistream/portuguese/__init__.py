"""A polarity for each concept that a Portuguese review mentions."""
