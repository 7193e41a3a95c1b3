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
    """A guess at the header. Of two guesses, the greater is the better."""

    complete: bool
    recognised: int
    filled: int
    earliness: int
    names: Sequence[str]

    @property
    def row(self) -> int:
        return -self.earliness


def _filled(cells: Iterable[Any]) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def find_header(rows: Sequence[Sequence[Any]], columns: Columns) -> Header | None:
    """The row that names most fields, or else the first of the fullest. None if all are empty."""
    guesses = []
    for number, cells in enumerate(rows):
        names = ["" if cell is None else str(cell) for cell in cells[:MAX_COLUMNS]]
        # A lone "Reviews" above rows of several cells is a title.
        below = [count for row in rows[number + 1 :] if (count := _filled(row[:100]))]
        is_title = _filled(names) == 1 and len(below) > 1 and min(below) > 1
        if _filled(names) and not is_title:
            found = columns.candidates(names)
            complete = not columns.missing(found)
            guesses.append(Header(complete, len(found), _filled(names), -number, names))
    return max(guesses, default=None)


class Table:
    """Turns rows of cells into records."""

    def __init__(self, names: Sequence[str], columns: Columns) -> None:
        self.width = len(names)
        self._positions = list(columns.positions(names).items())
        self._repeated_header = list(names) if _filled(names) > 1 else None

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


def headerless_names(rows: Sequence[Sequence[Any]]) -> list[str]:
    """Stand-ins for the names of a table without a header. A lone column is the text."""
    width = max(map(len, rows), default=0)
    return ["text"] if width <= 1 else [str(number + 1) for number in range(width)]
