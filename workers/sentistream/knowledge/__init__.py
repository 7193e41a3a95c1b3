"""The knowledge base: the results topic, folded into Redis. Knows Redis, and no Kafka client."""
