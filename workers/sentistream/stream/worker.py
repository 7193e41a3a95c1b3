"""One replica: how it starts and stops."""

import asyncio
import faulthandler
import gc
import logging
import os
import signal
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sentistream.knowledge.database import Database, RedisMisconfigured, RedisUnavailable
from sentistream.knowledge.store import Store
from sentistream.stream import metrics
from sentistream.stream.cluster import Cluster, KafkaHangsUp
from sentistream.stream.connection import Kafka, KafkaMisconfigured
from sentistream.stream.health import Vitals, health_server
from sentistream.stream.knowledge_shift import KnowledgeShift
from sentistream.stream.pump import Pump, Stop
from sentistream.stream.scoring import Scorer
from sentistream.stream.scoring_shift import ScoringShift
from sentistream.stream.topics import Layout
from sentistream.stream.transport import Transport

if TYPE_CHECKING:
    from sentistream.analyzer import Analyzer

logger = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 8
# Time for someone who deleted a topic to create it again their own way.
_RECREATE_AFTER_SECONDS = 10


@dataclass(frozen=True)
class WorkerOptions:
    layout: Layout
    transactions: bool
    http_host: str
    http_port: int
    stall_seconds: float


class Worker:
    def __init__(self, kafka: Kafka, database: Database, options: WorkerOptions) -> None:
        self._kafka, self._database, self._options = kafka, database, options
        self._store = Store(database)
        # Ours alone: the group's generation does the fencing, so no two replicas need to agree on ids.
        self._transactional_id = f"{kafka.group}-{uuid.uuid4().hex}" if options.transactions else None
        self._stopping = threading.Event()
        self._started = threading.Event()
        self._missing_since: float | None = None
        self._transport = Transport(self._stopping)
        self._scoring = Vitals("scoring", options.stall_seconds, self._transport.connected.is_set)
        self._knowledge = Vitals("knowledge", options.stall_seconds, self._transport.connected.is_set)
        self._pumps = [
            Pump(self._scoring, kafka.inputs, self._begin_scoring, self._stopping),
            Pump(self._knowledge, [kafka.results], self._begin_knowledge, self._stopping),
        ]
        for topic in kafka.inputs:
            metrics.DEAD_LETTERS.labels(topic)

    def run(self, load_analyzer: Callable[[], "Analyzer"]) -> None:
        """Work until SIGTERM or SIGINT. Raises if a setting or credential proves wrong before the work has begun."""
        # A crash in a native library would otherwise leave no trace.
        faulthandler.enable()
        self._check_redis()
        options = self._options
        with health_server(options.http_host, options.http_port, self._scoring, self._knowledge) as port:
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: self._stopping.set())
            threading.Thread(target=self._bound_shutdown, name="shutdown", daemon=True).start()
            # Joining a group takes seconds, which pass while the models load.
            for pump in self._pumps:
                pump.start()
            try:
                analyzer = load_analyzer()
                logger.info("listening", extra={"fields": {"host": options.http_host, "port": port}})
                analyzer.warm_up()
                asyncio.run(self._run_agents(Scorer(analyzer)))
            finally:
                self._stopping.set()
                self._join_pumps()
        for pump in self._pumps:
            if pump.fatal:
                raise pump.fatal
        logger.info("stopped")

    async def _run_agents(self, scorer: Scorer) -> None:
        from sentistream.stream.app import build_app

        app, channels = build_app(self._kafka, scorer, self._store)
        await app.start()
        # The collector need not walk the libraries and models again, and batches hold no cycles.
        gc.freeze()
        gc.set_threshold(50_000)
        self._transport.connect(channels)
        await asyncio.to_thread(self._join_pumps)
        await app.stop()

    def _join_pumps(self) -> None:
        for pump in self._pumps:
            pump.join()

    def _bound_shutdown(self) -> None:
        self._stopping.wait()
        time.sleep(_SHUTDOWN_SECONDS)
        # Whatever was not committed is read again, so leaving now loses nothing.
        logger.warning("stopped without waiting any longer for Kafka or Redis")
        os._exit(1 if any(pump.fatal for pump in self._pumps) else 0)

    def _check_redis(self) -> None:
        try:
            self._database.check()
        except RedisMisconfigured:
            raise
        except RedisUnavailable:
            pass  # The knowledge agent reports it and waits.

    def _begin_scoring(self, resources: ExitStack) -> ScoringShift:
        try:
            cluster = resources.enter_context(closing(Cluster(self._kafka)))
            self._create_topics(cluster)
            self._end_hanging_transactions(cluster)
            shift = ScoringShift(
                resources, cluster, self._transactional_id, self._transport.deliver, self._scoring.alive
            )
        except (KafkaMisconfigured, KafkaHangsUp) as error:
            if self._started.is_set():
                raise
            raise Stop(error) from None
        self._started.set()
        return shift

    def _begin_knowledge(self, resources: ExitStack) -> KnowledgeShift:
        # Until then the topic may not exist, and whatever is wrong with Kafka would be reported twice.
        while not self._started.wait(0.1):
            self._knowledge.alive()
            if self._stopping.is_set():
                raise Stop
        self._database.check()
        cluster = resources.enter_context(closing(Cluster(self._kafka)))
        return KnowledgeShift(resources, cluster, self._store, self._transport.deliver)

    def _end_hanging_transactions(self, cluster: Cluster) -> None:
        # Before our id is used again, which makes the broker forget how its last transaction ended.
        is_prone = self._transactional_id and cluster.brokers == 1 and not cluster.is_built_in
        if is_prone and (partitions := cluster.held_back(self._kafka.topics)):
            from sentistream.stream.hanging import end_hanging_transactions

            end_hanging_transactions(cluster, partitions)

    def _create_topics(self, cluster: Cluster) -> None:
        kafka = self._kafka
        if self._started.is_set() and len(cluster.find_topics(kafka.topics)) < len(kafka.topics):
            self._missing_since = self._missing_since or time.monotonic()
            if time.monotonic() - self._missing_since < _RECREATE_AFTER_SECONDS:
                return
        for topic in cluster.create_missing(kafka.topics, self._options.layout):
            logger.info("created a topic", extra={"fields": {"topic": topic}})
        self._missing_since = None
        if not cluster.keeps_results():
            logger.warning("%s will drop old results: run `sentistream topics create` to mend it", kafka.results)
