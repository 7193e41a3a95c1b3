"""What each result adds to the knowledge base, in the form that scripts/fold.lua takes."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from operator import itemgetter
from typing import NamedTuple

import msgspec

from sentistream.knowledge.calendar import Calendar
from sentistream.knowledge.records import UNREADABLE, Concept, Mention, Record, Scored, decode_scored
from sentistream.knowledge.terms import NEGATED, RATING_SCALE, SCORE_SCALE, UNSCORED, channel_name, term_name
from sentistream.results import LABELS

EXAMPLES_PER_TERM = 5
EXAMPLE_LENGTH = 280
WORD_LENGTH = 60
# The longest that fits Redis's 16-byte allocation. Nobody can find another key with a given one's 112-bit digest.
DIGEST_BYTES = 14

_RATING = term_name("rating", UNSCORED, ())
# Bits that combine with |: opposite opinions make mixed, and a neutral one changes nothing.
_LEANING = {"neutral": 0, "positive": 1, "negative": 2, "mixed": 3}
_encode_json = msgspec.json.Encoder().encode
_encode_msgpack = msgspec.msgpack.Encoder().encode

Facts = list[str | int]
"""Term, scaled score and example, over and over. False stands for no example, as Lua cannot count past a nil."""


class Contributions(NamedTuple):
    digests: bytes
    packed: bytes
    unreadable: int


def contributions_of(records: Sequence[Record], calendar: Calendar) -> Contributions:
    """Only the last record of each key counts. An unreadable one erases, as compaction would make it do."""
    keys: list[bytes] = []
    dated: list[tuple[int, bytes, Scored]] = []
    unreadable = 0
    for key, value in dict(records).items():
        if key is None:
            continue
        if value is not None:
            try:
                result = decode_scored(value)
                dated.append((result.epoch_seconds, key, result))
                continue
            except UNREADABLE:
                unreadable += 1
        keys.append(key)
    contributions: list[tuple[object, ...]] = [()] * len(keys)

    # Newest first, so that only the examples that could be kept are cut out and sent.
    dated.sort(key=itemgetter(0))
    shelves: dict[str, dict[str, int]] = {}
    for moment, key, result in reversed(dated):
        subject = result.subject or ""
        facts, words = _facts_and_words(result, shelves.setdefault(subject, {}))
        channel = channel_name(result.source, result.language)
        keys.append(key)
        contributions.append((subject, channel, calendar.day_of(moment), moment, facts, words))

    digests = b"".join([blake2b(key, digest_size=DIGEST_BYTES).digest() for key in keys])
    return Contributions(digests, _encode_msgpack(contributions), unreadable)


def _facts_and_words(result: Scored, shelved: dict[str, int]) -> tuple[Facts, list[str]]:
    sentiment = result.sentiment
    term = term_name("message", sentiment.label if sentiment else UNSCORED, (result.pipeline,))
    example: str | bool = False
    if (taken := shelved.get(term, 0)) < EXAMPLES_PER_TERM:
        shelved[term] = taken + 1
        example = _message_example(result)
    facts: Facts = [term, round(sentiment.score * SCORE_SCALE) if sentiment else 0, example]
    words: list[str] = []
    if result.rating is not None:
        facts += (_RATING, round(result.rating * RATING_SCALE), False)
    if result.concepts:
        _add_aspects("concept", result, result.concepts, shelved, facts, words)
    if result.targets:
        targets = [
            Concept((target.target.strip().lower(),), target.label, target.score or 0, target.mentions)
            for target in result.targets
            if target.label
        ]
        _add_aspects("target", result, targets, shelved, facts, words)
    return facts, words


@lru_cache(maxsize=4096)
def _terms_along(kind: str, path: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """For each concept of a path, its term for each leaning."""
    labels = sorted(LABELS, key=_LEANING.__getitem__)
    return tuple(tuple(term_name(kind, label, path[: depth + 1]) for label in labels) for depth in range(len(path)))


def _add_aspects(
    kind: str, result: Scored, aspects: Sequence[Concept], shelved: dict[str, int], facts: Facts, words: list[str]
) -> None:
    """One fact for each concept named and for each above it. Words and examples stay with the concept named."""
    rolled_up: dict[tuple[str, ...], tuple[int, float, int, Concept | None]] = {}
    for aspect in aspects:
        along = _terms_along(kind, aspect.path)
        own = along[-1]
        for terms in along:
            named = aspect if terms is own else None
            if (earlier := rolled_up.get(terms)) is None:
                rolled_up[terms] = (_LEANING[aspect.label], aspect.score, 1, named)
            else:
                leaning, total, number, other = earlier
                rolled_up[terms] = (leaning | _LEANING[aspect.label], total + aspect.score, number + 1, named or other)
        for mention in aspect.mentions:
            for opinion in mention.opinions:
                word = opinion.text[:WORD_LENGTH].lower()
                words += (own[_LEANING[mention.label]], NEGATED + word if opinion.negated else word)
    for terms, (leaning, total, number, named) in rolled_up.items():
        term = terms[leaning]
        example: str | bool = False
        if named and named.mentions and (taken := shelved.get(term, 0)) < EXAMPLES_PER_TERM:
            shelved[term] = taken + 1
            example = _mention_example(result, _telling_mention(named))
        facts += (term, round(total * SCORE_SCALE / number), example)


def _telling_mention(aspect: Concept) -> Mention:
    mentions = aspect.mentions
    if len(mentions) == 1:
        return mentions[0]
    # Where opinions differ, the complaint is what a reader came for.
    return (max if aspect.label == "positive" else min)(mentions, key=lambda mention: mention.score)


def _message_example(result: Scored) -> str:
    return _encode_json((result.id, _clipped(result.whole_text), _clipped(result.transliteration or ""))).decode()


def _clipped(text: str) -> str:
    return text if len(text) <= EXAMPLE_LENGTH else text[:EXAMPLE_LENGTH] + "…"


def _mention_example(result: Scored, mention: Mention) -> str:
    """As evidence.py reads it: id, sentence, no transliteration, label, and spans of the mention and its opinions."""
    text = getattr(result, mention.field) or ""
    first, last = mention.sentence
    if last - first <= EXAMPLE_LENGTH:
        sentence, origin = text[first:last], first
    else:
        start = max(first, min(mention.start - EXAMPLE_LENGTH // 2, last - EXAMPLE_LENGTH))
        lead = "…" * (start > first)
        sentence = lead + text[start : start + EXAMPLE_LENGTH] + "…" * (start + EXAMPLE_LENGTH < last)
        first, last, origin = start, start + EXAMPLE_LENGTH, start - len(lead)
    spans = [mention.start - origin, min(mention.end, last) - origin]
    for opinion in mention.opinions:
        if first <= opinion.start and opinion.end <= last:
            spans += (opinion.start - origin, opinion.end - origin)
    return _encode_json((result.id, sentence, "", LABELS.index(mention.label), spans)).decode()
