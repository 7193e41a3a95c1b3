"""Writes results for a program, a spreadsheet or a person."""

import csv
import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from decimal import Decimal
from pathlib import Path
from typing import IO, Any

import msgspec

from sentistream.errors import SentistreamError
from sentistream.files.cells import safe_cell
from sentistream.files.terminal import printable, render
from sentistream.messages import encode_json
from sentistream.results import Erasure, Result

Write = Callable[[Sequence[Result | Erasure]], None]
Cell = str | int | float | Decimal | None

OUTPUT_FORMATS = ("text", "jsonl", "csv", "xlsx")
_BY_SUFFIX = {".csv": "csv", ".xlsx": "xlsx", ".txt": "text"}
_COPIED = (
    "id",
    "source",
    "subject",
    "created_at",
    "title",
    "text",
    "liked",
    "disliked",
    "rating",
    "language",
    "pipeline",
)
TABLE_HEADER = (
    *_COPIED,
    *("label", "score", "confidence", "concepts", "target_labels", "transliteration", "metadata", "deleted"),
)
_SHEET_ROWS = 1_048_576
_SHEET_CELL_LENGTH = 32_767
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@contextmanager
def open_writer(output_format: str | None, path: str | Path | None = None) -> Iterator[Write]:
    """A function that writes and flushes results, to a file or else to standard output.

    Without a format, a file's suffix decides; a terminal gets the readable view, and anything else JSON Lines.
    """
    path = None if str(path) == "-" else path
    with open(path, "wb") if path else nullcontext(sys.stdout.buffer) as file:
        by_default = "text" if file.isatty() else _BY_SUFFIX.get(Path(path or "").suffix.lower(), "jsonl")
        match output_format or by_default:
            case "xlsx":
                yield from _workbook_writer(file)
                return
            case "csv":
                encode = _csv_encoder(file, is_saved=bool(path))
            case "text":
                encode = _text_encoder(file)
            case _:
                encode = msgspec.json.Encoder(decimal_format="number").encode_lines

        def write(results: Sequence[Result | Erasure]) -> None:
            file.write(encode(results))
            file.flush()

        yield write


def table_row(result: Result | Erasure) -> list[Cell]:
    if isinstance(result, Erasure):
        return [result.id, result.source, *[None] * (len(TABLE_HEADER) - 3), "true"]
    sentiment = result.sentiment
    return [
        *(getattr(result, field) for field in _COPIED),
        *((sentiment.label, sentiment.score, sentiment.confidence) if sentiment else (None, None, None)),
        ", ".join(f"{concept.concept}: {concept.label}" for concept in result.concepts),
        ", ".join(f"{target.target}: {target.label or 'absent'}" for target in result.targets),
        result.transliteration,
        None if result.metadata is None else encode_json(result.metadata).decode(),
        None,
    ]


def _text_encoder(file: IO[bytes]) -> Callable[[Sequence[Result | Erasure]], bytes]:
    colour = file.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return lambda results: "".join(f"{render(result, colour)}\n\n" for result in results).encode()


def _csv_encoder(file: IO[bytes], is_saved: bool) -> Callable[[Sequence[Result | Erasure]], bytes]:
    # Without a byte-order mark Excel takes UTF-8 for the local code page, but the next program in a pipe wants none.
    file.write(f"{','.join(TABLE_HEADER)}\r\n".encode("utf-8-sig" if is_saved else "utf-8"))
    clean = (lambda text: safe_cell(printable(text))) if file.isatty() else safe_cell

    def encode(results: Sequence[Result | Erasure]) -> bytes:
        text = io.StringIO()
        rows = ([clean(cell) if isinstance(cell, str) else cell for cell in table_row(result)] for result in results)
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
        return text.getvalue().encode()

    return encode


def _workbook_writer(file: IO[bytes]) -> Iterator[Write]:
    if file.isatty():
        raise SentistreamError("a workbook cannot be shown on a terminal: add --output FILE.xlsx")
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    written = 0

    def add_sheet() -> Any:
        sheet = workbook.create_sheet("results")
        sheet.freeze_panes = "A2"
        sheet.append(TABLE_HEADER)
        return sheet

    sheet = add_sheet()

    def text_cell(text: str) -> Any:
        shown = text if len(text) <= _SHEET_CELL_LENGTH else f"{text[: _SHEET_CELL_LENGTH - 1]}…"
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", shown))
        # openpyxl would store a text that starts with "=" as a formula.
        cell.data_type = "s"
        return cell

    def write(results: Sequence[Result | Erasure]) -> None:
        nonlocal sheet, written
        for result in results:
            if written == _SHEET_ROWS - 1:
                sheet, written = add_sheet(), 0
            sheet.append([text_cell(cell) if isinstance(cell, str) else cell for cell in table_row(result)])
            written += 1

    try:
        yield write
    finally:
        workbook.save(file)
