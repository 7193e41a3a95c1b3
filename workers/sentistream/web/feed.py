"""The newest results. Browsers poll one short shared list, so the server keeps nothing for any of them."""

import threading
from collections.abc import Sequence

import msgspec

from sentistream.knowledge.records import UNREADABLE, Record
from sentistream.messages import TEXT_FIELDS
from sentistream.results import Result

FEED_LENGTH = 40
FIELD_LENGTH = 1_000
_ASPECTS = 20
_decode = msgspec.json.Decoder(Result).decode


class Feed:
    def __init__(self) -> None:
        self._results: dict[bytes | None, Result] = {}
        self._lock = threading.Lock()

    def add(self, records: Sequence[Record]) -> None:
        """An edit replaces its message and an erasure removes it."""
        latest: dict[bytes | None, bytes | None] = {}
        for key, value in reversed(records):
            latest.setdefault(key, value)
        arrivals: list[tuple[bytes | None, Result]] = []
        for key, value in latest.items():
            try:
                if value and len(arrivals) < FEED_LENGTH:
                    arrivals.append((key, _shortened(_decode(value))))
            except UNREADABLE:
                continue
        with self._lock:
            kept = [(key, result) for key, result in self._results.items() if key not in latest]
            self._results = dict((arrivals + kept)[:FEED_LENGTH])

    def clear(self) -> None:
        with self._lock:
            self._results = {}

    def newest_first(self) -> list[Result]:
        return list(self._results.values())


def _shortened(result: Result) -> Result:
    result.metadata = None
    for field in (*TEXT_FIELDS, "transliteration"):
        if len(text := getattr(result, field) or "") > FIELD_LENGTH:
            setattr(result, field, text[:FIELD_LENGTH] + "…")
    del result.concepts[_ASPECTS:], result.targets[_ASPECTS:]
    for mentions in (*(one.mentions for one in result.concepts), *(one.mentions for one in result.targets)):
        mentions[:] = [mention for mention in mentions if mention.end <= FIELD_LENGTH][:_ASPECTS]
    return result
