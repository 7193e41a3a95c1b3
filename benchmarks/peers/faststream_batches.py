"""The analysis peers in a FastStream batch subscriber, with one publish and one Redis round trip for each batch."""

import asyncio
import sys
from collections import Counter
from typing import Any

from faststream import FastStream
from faststream.confluent import KafkaBroker, KafkaMessage, KafkaResponse
from redis.asyncio import Redis

from benchmarks.peers.analysis import PeerAnalyzer

address, prefix, redis_url = sys.argv[1:]
broker = KafkaBroker(address, logger=None, linger_ms=5)
analyzer, redis = PeerAnalyzer(), Redis.from_url(redis_url)


@broker.subscriber(
    f"{prefix}reviews", group_id=f"{prefix}peer", batch=True, max_records=1000, auto_offset_reset="earliest"
)
async def score(messages: list[dict[str, Any]], batch: KafkaMessage) -> None:
    results = analyzer.analyze(messages)
    keyed = (KafkaResponse(result, key=record.key()) for result, record in zip(results, batch.raw_message, strict=True))
    await broker.publish_batch(*keyed, topic=f"{prefix}sentiment-results")
    async with redis.pipeline(transaction=False) as pipeline:
        for field, count in Counter(f"{result['subject']}:{result['label']}" for result in results).items():
            pipeline.hincrby("counts", field, count)
        await pipeline.execute()


asyncio.run(FastStream(broker, logger=None).run())
