"""Measures speed beside the peers; docs/speed.md gives the method."""
