"""The one reader of users' files."""

import io
import os
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

from sentistream.decoding import BLOCK_BYTES, HEAD_SECONDS, UNDECODABLE, Source
from sentistream.errors import InvalidMessage, SentistreamError, UnreadableFile
from sentistream.files.columns import Column, ColumnMap, Wanted
from sentistream.files.dates import Dates
from sentistream.files.formats import parse
from sentistream.files.identity import OPENING_ROWS, RowIds
from sentistream.files.nested import MAX_COLUMNS, columns_of, find_rows, unnested
from sentistream.files.options import ReadOptions
from sentistream.files.progress import Progress
from sentistream.files.records import WRONG_ENCODING, Parsed, Record
from sentistream.files.row_messages import RowMessages
from sentistream.messages import Message
from sentistream.terminal import printable

BATCH_SIZE = 5000
_SAMPLE_ROWS = 500


class Row(NamedTuple):
    line: int
    values: dict[str, Any]


class Reader:
    """Reads a file, or standard input for "-", once and in flat memory.

    A bad row is reported on standard error with its line, and the others go on. What stops the reading altogether
    raises SentistreamError, after the rows before it.
    """

    def __init__(self, path: str | Path, options: ReadOptions | None = None, progress: bool = False) -> None:
        self._options = options or ReadOptions()
        self._is_stdin = str(path) == "-"
        self.name = "stdin" if self._is_stdin else os.fsencode(Path(path).name).decode(errors="replace")
        self._label = "stdin" if self._is_stdin else printable(str(path))
        try:
            self._stream = cast(io.BufferedReader, sys.stdin.buffer) if self._is_stdin else open(path, "rb")  # noqa: SIM115
        except OSError as error:
            raise SentistreamError(f"{self._label}: {error.strerror}") from None
        self.is_pipe = not self._stream.seekable()
        self._size = None if self.is_pipe else os.fstat(self._stream.fileno()).st_size
        self._progress = Progress(printable(self.name), self._size, progress)
        self._place = "{}:{}"
        self.notes: Counter[str] = Counter()
        """The numbers of rows that were usable or ordinary, but not whole, by what they lacked."""
        self.rows_read = self.bad_rows = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._progress.close()
        if not self._is_stdin:
            self._stream.close()
        for note, rows in (+self.notes).items():
            self.say(f"{rows:,} row{'s' * (rows > 1)} {note}")
        if self.bad_rows:
            self.say(f"{self.bad_rows:,} of {self.rows_read:,} rows could not be used")

    @property
    def exit_status(self) -> int:
        return 1 if self.bad_rows else 0

    @property
    def expected_rows(self) -> float:
        """In the whole file, to judge by the bytes read so far. For a pipe, the rows read so far."""
        return self.rows_read * (self._size / max(self._stream.tell(), 1) if self._size else 1)

    def pauses(self, seconds: float = HEAD_SECONDS) -> bool:
        """Whether the next batch has yet to come down a pipe after this time."""
        return self._is_drained and self._source.pauses(seconds)

    def is_reading(self, path: str | Path) -> bool:
        """Whether writing to this path would destroy the input."""
        return os.path.isfile(path) and os.path.samestat(os.stat(path), os.fstat(self._stream.fileno()))

    def say(self, note: str) -> None:
        print(f"{self._label}: {printable(note)}", file=sys.stderr)

    def reject(self, line: int | None, reason: str) -> None:
        self.bad_rows += 1
        print(f"{self._place.format(self._label, line) if line else self._label}: {printable(reason)}", file=sys.stderr)

    def batches(
        self, check: Callable[[Message], object] | None = None, *, as_written: bool = False
    ) -> Iterator[list[Message]]:
        """Messages in order, each with an id and a source. One that `check` raises InvalidMessage for is a bad row.

        With `as_written`, a row that names no source gets none.
        """
        options = self._options
        source = None if as_written else options.source or self.name
        ids = known = dates = None
        for columns, block in self._blocks(Wanted(options.columns)):
            if columns is not known:
                dates = dates or Dates(options.date_order, columns.layout.get("date_order"), self.say)
                known, maker = columns, self._maker(columns, dates)
            assert dates
            written = columns.fields.get("created_at", ())
            dates.settle_order(column.value(row) for column in written for _, row in block)
            messages, numbers = [], []
            for number, (line, row) in enumerate(block, self.rows_read - len(block) + 1):
                try:
                    if isinstance(row, InvalidMessage):
                        raise row
                    if message := maker.message(row):
                        if check:
                            check(message)
                        messages.append(message)
                        numbers.append(number)
                except InvalidMessage as error:
                    self.reject(line, str(error))
            # A slow pipe's first row is answered before there is a second.
            opening = 1 if self._is_live and len(block) < OPENING_ROWS else OPENING_ROWS
            ids = ids or RowIds(messages[: bisect(numbers, opening)])
            for number, message in zip(numbers, messages, strict=True):
                message.subject = message.subject or options.subject or message.subject
                message.id = message.id or ids.make(number, message)
                message.source = message.source or source
            count = -(-len(messages) // BATCH_SIZE)
            for part in range(1, count + 1):
                self._is_drained = part == count
                yield messages[(part - 1) * len(messages) // count : part * len(messages) // count]

    def rows(self, required: Sequence[str], optional: Sequence[str] = ()) -> Iterator[Row]:
        """The named columns of each row: strings from a table, any type from JSON. Empty values are left out."""
        wanted = Wanted(self._options.columns, required, optional)
        for columns, block in self._blocks(wanted):
            for line, row in block:
                values = columns.values(row) if isinstance(row, dict) else {}
                if isinstance(row, InvalidMessage):
                    self.reject(line, str(row))
                elif any(isinstance(value, str) and UNDECODABLE in value for value in values.values()):
                    self.reject(line, WRONG_ENCODING)
                elif missing := wanted.missing(values):
                    self.reject(line, f"the row has no {missing[0]}")
                else:
                    yield Row(line, values)

    def _maker(self, columns: ColumnMap, dates: Dates) -> RowMessages:
        try:
            maker = RowMessages(columns, self._options, self.name, self._is_table, dates, self.notes)
        except UnreadableFile as error:
            raise SentistreamError(f"{self._label}: {printable(str(error))}") from None
        # Plain text and JSON messages need no explaining.
        is_plain = columns.is_native and (not self._is_table or len(columns.columns) == 1)
        said = [] if is_plain else [maker.description()]
        if self._source.encoding in ("cp1252", "cp1256") and not self._options.encoding:
            said.append(f"read as Windows-{self._source.encoding[2:]}")
        if said:
            self.say("; ".join(said))
        return maker

    def _blocks(self, wanted: Wanted) -> Iterator[tuple[ColumnMap, list[Record]]]:
        try:
            self._source = Source(self._stream, self._options.encoding)
            self._is_live = not self._source.ended and len(self._source.head) < BLOCK_BYTES
            parsed = parse(self._source, self.name, self._options, wanted)
            self._is_table = parsed.header is not None
            self._place = self._place if parsed.has_lines else "{}, record {}"
            for columns, block in (_table_blocks if self._is_table else _json_blocks)(parsed, wanted):
                self.rows_read += len(block)
                yield columns, block
                self._progress.advance(self.rows_read, self._stream.tell() if self._size else None)
        except UnreadableFile as error:
            raise SentistreamError(f"{self._label}: {printable(str(error))}") from None
        self._progress.close()
        if not self.rows_read:
            self.say("there are no rows")


def _objects(block: list[Record]) -> list[dict[Any, Any]]:
    return [row for _, row in block if isinstance(row, dict)]


def _table_blocks(parsed: Parsed, wanted: Wanted) -> Iterator[tuple[ColumnMap, list[Record]]]:
    blocks = filter(None, parsed.blocks)
    first = next(blocks, [])
    rows = _objects(first)
    rows = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    listed = [
        Column(name.strip(), (place,), {n: row[place] for n, row in enumerate(rows) if place in row}, str(place + 1))
        for place, name in enumerate(parsed.header or ())
    ]
    columns = ColumnMap(listed, wanted)
    if listed:
        columns.check()
    return ((columns, block) for block in chain([first], blocks) if block)


def _json_blocks(parsed: Parsed, wanted: Wanted) -> Iterator[tuple[ColumnMap, list[Record]]]:
    """Objects may leave keys out, so the columns are worked out again whenever a new key appears."""
    path, columns = None, ColumnMap([], wanted)
    sample: list[dict[Any, Any]] = []
    keys: set[Any] = set()
    for block in filter(None, parsed.blocks):
        if path is None and (records := _objects(block)):
            path = find_rows(records[:50], wanted)
        block = unnested(block, path) if path else block
        rows, size = _objects(block), len(sample)
        sample += [] if sample else rows[:: len(rows) // _SAMPLE_ROWS + 1]
        for row in rows:
            if not keys.issuperset(row) and len(keys) < MAX_COLUMNS:
                keys.update(row)
                sample += [] if any(row is other for other in sample) else [row]
        if len(sample) > size:
            columns = ColumnMap(columns_of(sample, path or ()), wanted)
            # A stream of messages may well start with one that lacks a field.
            if wanted.chosen or not columns.is_native:
                columns.check()
        if block:
            yield columns, block
