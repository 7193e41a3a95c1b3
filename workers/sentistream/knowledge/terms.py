"""The names that counts are kept under.

A term is what was counted: whole messages, a concept or a target, with one label; or ratings. A channel is a source
and a language. Both are JSON arrays, so no user's text can be mistaken for another's.
"""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

import msgspec

from sentistream.results import LABELS

Kind = Literal["message", "concept", "target", "rating"]
UNSCORED: Final = "unscored"
COUNTED_LABELS = (*LABELS, UNSCORED)
# Sums are integers, so that taking a message back leaves no rounding behind.
SCORE_SCALE = 10_000
RATING_SCALE = 1_000
NEGATED = "¬"


class Term(NamedTuple):
    kind: Kind
    label: str
    # A concept's path, a target's text, or a message's pipeline, so that each language keeps examples of its own.
    path: tuple[str, ...]


class Channel(NamedTuple):
    source: str
    language: str


@lru_cache(maxsize=8192)
def term_name(kind: Kind, label: str, path: tuple[str, ...]) -> str:
    return msgspec.json.encode((kind, label, path)).decode()


@lru_cache(maxsize=8192)
def channel_name(source: str | None, language: str) -> str:
    return msgspec.json.encode((source or "", language)).decode()


@lru_cache(maxsize=8192)
def parse_term(name: str) -> Term:
    return msgspec.json.decode(name, type=Term)


@lru_cache(maxsize=8192)
def parse_channel(name: str) -> Channel:
    return msgspec.json.decode(name, type=Channel)
