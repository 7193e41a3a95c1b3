"""Finds a table's header and picks each row's fields, for CSV and workbooks alike."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sentistream.errors import InvalidMessage
from sentistream.files.columns import Columns
from sentistream.files.records import Record

# The header must be among this many first rows.
OPENING_ROWS = 50
MAX_COLUMNS = 16_384


class Header(NamedTuple):
    """A guess at the header: its row, its names, and the columns that may hold each field."""

    row: int
    names: Sequence[str]
    found: dict[str, list[int]]
    complete: bool

    def merit(self) -> tuple[int, ...]:
        # Where fields are missing, the fullest row is the one for the error to list.
        filled = 0 if self.complete else _filled(self.names)
        return self.complete, "text" in self.found, len(self.found), filled, -self.row


def _filled(cells: Iterable[Any]) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def find_header(rows: Sequence[Sequence[Any]], columns: Columns) -> Header | None:
    """The row that names most fields, or else the first of the fullest. None if all are empty."""
    guesses = []
    counts = [_filled(cells) for cells in rows]
    for number, (cells, filled) in enumerate(zip(rows, counts, strict=True)):
        below = list(filter(None, counts[number + 1 :]))
        # A lone "Reviews" above rows of several cells is a title.
        if not filled or (filled == 1 and len(below) > 1 and min(below) > 1):
            continue
        names = ["" if cell is None else str(cell) for cell in cells[:MAX_COLUMNS]]
        found = columns.candidates(names)
        # "Gostei" may head a column; but alone, or below a row as full as its own, it is what a guest wrote.
        certain = {"text", *columns.chosen, *(name.strip().lower() for name in names)}
        if found.keys().isdisjoint(certain) and (len(found) < 2 or filled <= max(counts[:number], default=0)):
            found = {}
        guesses.append(Header(number, names, found, not columns.missing(found)))
    return max(guesses, key=Header.merit, default=None)


def stand_in_header(rows: Sequence[Sequence[Any]], columns: Columns) -> Header:
    """For a table without one. Its columns have numbers, and a lone column is the text."""
    width = max(map(len, rows), default=0)
    names = ["text"] if width <= 1 else [f"column {number + 1}" for number in range(width)]
    found = columns.candidates(names)
    return Header(-1, names, found, not columns.missing(found))


class Table:
    """Turns rows of cells into records."""

    def __init__(self, header: Header, columns: Columns) -> None:
        self.width = len(header.names)
        self._positions = list(columns.positions(header.names, header.found).items())
        self._repeated_header = list(header.names) if _filled(header.names) > 1 else None

    def record(self, line: int, cells: Sequence[Any]) -> Record | None:
        """None for an empty row, or for the header again where two exports were joined."""
        count = len(cells)
        values = {
            field: cell
            for field, position in self._positions
            if position < count and (cell := cells[position]) is not None and cell != "" and not str(cell).isspace()
        }
        if (not values and not _filled(cells)) or cells == self._repeated_header:
            return None
        return line, values

    def delimited_record(self, line: int, cells: Sequence[str]) -> Record | None:
        """The same, where cells past the header's end mean that the others may have shifted."""
        if len(cells) > self.width and _filled(cells[self.width :]):
            reason = f"it has {len(cells)} cells and the header {self.width}: put quotes around text with a separator"
            return line, InvalidMessage(reason)
        return self.record(line, cells)
