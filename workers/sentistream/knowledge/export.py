"""Writes out the current result of every message, from the results topic."""

import tempfile
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import IO

import msgspec

from sentistream.files.cells import safe_cell
from sentistream.knowledge.calendar import Calendar, day_text
from sentistream.knowledge.filters import Filter
from sentistream.knowledge.records import (
    UNREADABLE,
    Mention,
    Record,
    Summary,
    Target,
    ToExport,
    decode_summary,
    decode_to_export,
)
from sentistream.knowledge.terms import UNSCORED, Channel
from sentistream.messages import Message, encode_json

COLUMNS = (
    "sentence",
    "concept",
    "polarity",
    "score",
    "mention",
    "target",
    "subject",
    "day",
    "language",
    "source",
    "id",
)
_SIZE_BITS = 32
# The fields that mean the same in a message and in its result. They are copied as they are, digit for digit.
_REPEATED = [name for name in Message.__struct_fields__ if name not in ("language", "targets", "deleted")]
_decode_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_decode_targets = msgspec.json.Decoder(list[Target[Mention]]).decode


@dataclass
class Selection:
    calendar: Calendar
    wanted: Filter
    subjects: Collection[str] = ()

    def day_if_selected(self, result: Summary) -> int | None:
        if self.subjects and (result.subject or "") not in self.subjects:
            return None
        day = self.calendar.day_of(result.epoch_seconds)
        is_wanted = self.wanted.covers(day) and self.wanted.admits(Channel(result.source or "", result.language))
        return day if is_wanted else None


def export_jsonl(records: Iterable[Record], selection: Selection, output: IO[bytes]) -> int:
    """A line for each message, as it is on the topic. Returns the number of messages."""

    def render(value: bytes) -> bytes:
        if selection.day_if_selected(decode_summary(value)) is None:
            return b""
        # In valid JSON a line break is only ever white space.
        return value.replace(b"\n", b" ") + b"\n"

    return _write_current(records, render, b"", output)


def export_messages(records: Iterable[Record], selection: Selection, output: IO[bytes]) -> int:
    """A line for each message as it was sent, to be published and scored again. Returns the number of messages."""

    def render(value: bytes) -> bytes:
        if selection.day_if_selected(decode_summary(value)) is None:
            return b""
        result = _decode_fields(value)
        message: dict[str, object] = {name: result[name] for name in _REPEATED if name in result}
        message["language"] = result.get("language_hint")
        message["targets"] = [target.target for target in _decode_targets(result.get("targets", b"[]"))]
        return encode_json(message).replace(b"\n", b" ") + b"\n"

    return _write_current(records, render, b"", output)


def export_csv(records: Iterable[Record], selection: Selection, output: IO[bytes]) -> int:
    """A row for each mention, or one for a message that has none. Returns the number of messages."""

    def render(value: bytes) -> bytes:
        result = decode_to_export(value)
        day = selection.day_if_selected(result)
        return b"" if day is None else _rows(result, day).encode()

    # Without the byte order mark, Excel misreads accents and Arabic.
    return _write_current(records, render, f"\ufeff{','.join(COLUMNS)}\r\n".encode(), output)


EXPORTS = {"csv": export_csv, "jsonl": export_jsonl, "messages": export_messages}


def _cell(text: str | None) -> str:
    """Quoted here, because the csv module's pass over every character would cost more than all the rest."""
    if not text or text.isalnum():
        return text or ""
    return '"' + (text if text[0].isalnum() else safe_cell(text)).replace('"', '""') + '"'


_number = lru_cache(maxsize=32_768)(str)
_common_cell = lru_cache(maxsize=4096)(_cell)


def _rows(result: ToExport, day: int) -> str:
    about = (
        f"{_common_cell(result.subject)},{day_text(day)},{_common_cell(result.language)},"
        f"{_common_cell(result.source)},{_cell(result.id)}\r\n"
    )
    aspects = [(_common_cell(concept.path[-1]), "", concept.mentions) for concept in result.concepts]
    if result.targets:
        aspects += [("", _common_cell(target.target), target.mentions) for target in result.targets]
    rows = []
    for concept, target, mentions in aspects:
        for mention in mentions:
            text, (first, last) = getattr(result, mention.field) or "", mention.sentence
            sentence, named = _cell(text[first:last]), _cell(text[mention.start : mention.end])
            rows.append(f"{sentence},{concept},{mention.label},{_number(mention.score)},{named},{target},{about}")
    if rows:
        return "".join(rows)
    verdict = f"{result.sentiment.label},{result.sentiment.score}" if result.sentiment else f"{UNSCORED},"
    return f"{_cell(result.whole_text)},,{verdict},,,{about}"


def _write_current(records: Iterable[Record], render: Callable[[bytes], bytes], head: bytes, output: IO[bytes]) -> int:
    """A later record may replace or erase any earlier one, so output waits on disk, and memory holds only its keys."""
    extents: dict[bytes, int] = {}
    with tempfile.TemporaryFile(buffering=1 << 16) as spool:
        end = 0
        for key, value in records:
            if key is None:
                continue
            extents.pop(key, None)
            try:
                rendered = value and render(value)
            except UNREADABLE:
                continue
            if rendered:
                extents[key] = end << _SIZE_BITS | len(rendered)
                end += spool.write(rendered)
        output.write(head)
        for extent in extents.values():
            start, size = divmod(extent, 1 << _SIZE_BITS)
            spool.seek(start)
            output.write(spool.read(size))
    return len(extents)
