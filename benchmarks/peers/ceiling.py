"""Bare confluent-kafka copying the same bytes: no decoding, analysis, transaction or Redis."""

import sys

from confluent_kafka import Consumer, Producer

address, prefix, _ = sys.argv[1:]
consumer = Consumer({"bootstrap.servers": address, "group.id": f"{prefix}peer", "auto.offset.reset": "earliest"})
producer = Producer({"bootstrap.servers": address, "linger.ms": 20})
consumer.subscribe([f"{prefix}reviews"])
results = f"{prefix}sentiment-results"
while True:
    for record in consumer.consume(2000, 0.1):
        producer.produce(results, record.value(), record.key())
    producer.flush()
