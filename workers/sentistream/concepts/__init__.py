"""Ontologies, and the path from their mentions to a result's concepts and targets, for every language."""
