"""Kafka: the worker, and the readers and writers that the commands use. Knows nothing of linguistics."""
