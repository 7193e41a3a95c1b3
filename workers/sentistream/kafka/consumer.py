"""Records from Kafka, a batch at a time."""

import time
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaError, KafkaException, TopicPartition

from sentistream.kafka.admin import COORDINATOR_UNSETTLED, STABLE_OFFSETS_TIMEOUT, TIMEOUT
from sentistream.kafka.calls import TimedCalls
from sentistream.kafka.settings import FIXED_CONSUMER_PROPERTIES, Kafka, Offsets, Partition, explained

BATCH_RECORDS = 2500
BATCH_BYTES = 1024 * 1024
_WAIT = 0.2
# Small, because it counts compressed bytes, and a fetch is unpacked whole.
_FETCH_BYTES = 512 * 1024

UNCOMMITTED = {"isolation.level": "read_uncommitted"}
_TUNING = {
    "auto.offset.reset": "earliest",
    "check.crcs": True,
    # These three bound the memory that a backlog can take.
    "fetch.max.bytes": _FETCH_BYTES,
    "queued.max.messages.kbytes": 2048,
    "queued.min.messages": 2 * BATCH_RECORDS,
    "fetch.queue.backoff.ms": 20,
    "fetch.wait.max.ms": 100,
    "fetch.error.backoff.ms": 200,
}


class Record(Protocol):
    """A confluent-kafka message that is a record, not an event."""

    def topic(self) -> str: ...
    def partition(self) -> int: ...
    def offset(self) -> int: ...
    def key(self) -> bytes | None: ...
    def value(self) -> bytes | None: ...
    def timestamp(self) -> tuple[int, int]: ...
    def headers(self) -> list[tuple[str, bytes | None]] | None: ...


class Commit(NamedTuple):
    offset: int
    note: str


@dataclass
class Fetched:
    records: list[Record] = field(default_factory=list)
    """In order within each partition."""
    last: dict[Partition, Record] = field(default_factory=dict)
    positions: Offsets = field(default_factory=dict)
    """The next offset to read. At a partition's end it passes markers and aborted records, so that lag reaches 0."""
    at_end: set[Partition] = field(default_factory=set)
    size: int = 0
    """Bytes in the records' values."""

    def extend(self, later: "Fetched") -> None:
        self.records += later.records
        self.last |= later.last
        self.positions |= later.positions
        self.at_end = (self.at_end - later.positions.keys()) | later.at_end
        self.size += later.size


def headers_of(record: Record) -> list[tuple[str, bytes | None]]:
    try:
        return record.headers() or []
    except (UnicodeDecodeError, SystemError):
        # confluent-kafka cannot hand over a header whose name is not UTF-8.
        return []


def as_places(offsets: Offsets, zero: int = OFFSET_BEGINNING) -> list[TopicPartition]:
    """Where a consumer should read. Offset 0 stands for the earliest record that is left."""
    return [TopicPartition(topic, number, offset or zero) for (topic, number), offset in offsets.items()]


def raise_first_error(answers: Iterable[TopicPartition]) -> None:
    for answer in answers:
        if answer.error:
            raise KafkaException(answer.error)


class Fetcher:
    """A read_committed consumer that never commits by itself. For one thread at a time."""

    def __init__(self, kafka: Kafka, group: str | None, tuning: Mapping[str, Any]) -> None:
        # librdkafka wants a group even of a consumer that joins none.
        properties = kafka.librdkafka(
            {**_TUNING, **FIXED_CONSUMER_PROPERTIES, **tuning, "group.id": group or kafka.group}
        )
        # Users set this for the producer. A consumer's fetches could be no smaller, and it reads larger records anyway.
        properties["message.max.bytes"] = properties["fetch.max.bytes"]
        with explained("use the Kafka settings"):
            self.consumer = Consumer(properties)
        self._group = group
        self._calls = TimedCalls()
        self._events: deque[Any] = deque()

    def take(self, linger: float = 0, limit: int = BATCH_RECORDS) -> Fetched:
        """Wait a moment for a first record, then `linger` seconds at most for a full batch."""
        with explained("read from Kafka"):
            if 0 < len(self._events) < limit and sum(map(len, self._events)) < BATCH_BYTES:
                # What the last batch left over would be a dear one by itself.
                self._events.extend(self.consumer.consume(limit - len(self._events), 0))
            # consume() alone would make a lone message wait out the whole time-out.
            if not self._events and (first := self.consumer.poll(_WAIT)) is not None:
                self._events.append(first)
                self._events.extend(self.consumer.consume(BATCH_RECORDS - 1, linger))
            return self._next_batch(limit)

    def commits(self, partitions: Iterable[Partition]) -> dict[Partition, Commit]:
        """What the group has committed. Under read_committed, waits until no open transaction could change it."""
        # Not through the admin client, which crashes the process if the group's coordinator moves meanwhile.
        asked = [TopicPartition(*partition) for partition in partitions]
        with explained(f"read the offsets of the group {self._group}"):
            answers = self._committed(asked) if asked else []
        return {
            Partition(answer.topic, answer.partition): Commit(answer.offset, answer.metadata or "")
            for answer in answers
            if answer.offset >= 0
        }

    def commit(self, offsets: list[TopicPartition]) -> None:
        """Outside any transaction. Raises KafkaException."""
        raise_first_error(self._calls.run(TIMEOUT, lambda: self.consumer.commit(offsets=offsets, asynchronous=False)))

    def discard(self) -> set[Partition]:
        """Forget what has been fetched and not yet taken, and say which partitions it was of."""
        partitions = {Partition(event.topic(), event.partition()) for event in self._events}
        self._events.clear()
        return partitions

    def close(self) -> None:
        with suppress(KafkaException):
            self._calls.run(TIMEOUT, self.consumer.close)

    def _committed(self, asked: list[TopicPartition]) -> list[TopicPartition]:
        deadline = time.monotonic() + STABLE_OFFSETS_TIMEOUT
        while True:
            try:
                answers = self.consumer.committed(asked, max(1, deadline - time.monotonic()))
                raise_first_error(answers)
                return answers
            except KafkaException as exception:
                if exception.args[0].code() not in COORDINATOR_UNSETTLED or time.monotonic() > deadline:
                    raise
            time.sleep(0.1)

    def _next_batch(self, limit: int) -> Fetched:
        records: list[Record] = []
        last: dict[tuple[str, int], Record] = {}
        ends: Offsets = {}
        events, size = self._events, 0
        for _ in range(min(limit, len(events))):
            event = events.popleft()
            if (error := event.error()) is None:
                records.append(event)
                last[event.topic(), event.partition()] = event
                if (size := size + len(event)) >= BATCH_BYTES:
                    break
            elif error.code() == KafkaError._PARTITION_EOF:
                ends[Partition(event.topic(), event.partition())] = event.offset()
            elif self._group or error.code() != KafkaError.GROUP_AUTHORIZATION_FAILED:
                raise KafkaException(error)
        fetched = Fetched(records, size=size)
        fetched.last = {Partition(*partition): record for partition, record in last.items()}
        fetched.positions = {partition: record.offset() + 1 for partition, record in fetched.last.items()}
        for partition, end in ends.items():
            if end >= fetched.positions.get(partition, 0):
                fetched.positions[partition] = end
                fetched.at_end.add(partition)
        return fetched
