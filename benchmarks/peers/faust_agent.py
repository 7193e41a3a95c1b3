"""The analysis peers in a Faust agent, as Faust's guide writes one: an event, a send and a counter at a time."""

import sys
from typing import Any

import faust
from redis.asyncio import Redis

from benchmarks.peers.analysis import PeerAnalyzer

address, prefix, redis_url = sys.argv[1:]
app = faust.App(f"{prefix}peer", broker=f"kafka://{address}", web_enabled=False, topic_disable_leader=True)
reviews = app.topic(f"{prefix}reviews", key_serializer="raw")
results = app.topic(f"{prefix}sentiment-results", key_serializer="raw")
analyzer, redis = PeerAnalyzer(), Redis.from_url(redis_url)


@app.agent(reviews)
async def score(stream: Any) -> None:
    async for key, message in stream.items():
        result = analyzer.analyze_one(message)
        await results.send(key=key, value=result)
        await redis.hincrby("counts", f"{result['subject']}:{result['label']}", 1)


faust.Worker(app, loglevel="warning", quiet=True).execute_from_commandline()
