"""The flags of every command that reads a user's file."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from sentistream.files.options import DATE_ORDERS, INPUT_FORMATS, ReadOptions
from sentistream.messages import MAX_NAME_LENGTH

if TYPE_CHECKING:
    from sentistream.files.reader import Reader


def _column(value: str) -> tuple[str, str]:
    field, equals, header = value.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError('write FIELD=HEADER, as in text="O que achou"')
    return field.strip(), header.strip()


def _encoding(value: str) -> str:
    try:
        "a".encode(value)
    except LookupError:
        raise argparse.ArgumentTypeError("not a known encoding; try utf-8, utf-16, cp1252 or cp1256") from None
    return value


def _delimiter(value: str) -> str:
    value = "\t" if value in ("tab", r"\t") else value
    if len(value) != 1 or value in '"\r\n':
        raise argparse.ArgumentTypeError("give one character other than a quote, or the word tab")
    return value


def short_text(value: str) -> str:
    if len(value) > MAX_NAME_LENGTH or not value.isprintable():
        raise argparse.ArgumentTypeError(f"give at most {MAX_NAME_LENGTH} printable characters")
    return value


def add_file_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file", "Needed only where the file does not make it clear.")
    group.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="FIELD=HEADER",
        help="where a field is, by header, JSON key or column number; FIELD= leaves it out; repeatable",
    )
    group.add_argument("--input-format", choices=INPUT_FORMATS, help="text is one message a line")
    group.add_argument("--encoding", type=_encoding, help="such as utf-8, cp1252 or cp1256")
    group.add_argument("--delimiter", type=_delimiter, metavar="CHARACTER", help="what separates cells")
    group.add_argument("--sheet", metavar="NAME", help="a workbook's sheet, by name or number")
    group.add_argument("--no-header", action="store_true", help="the first row is data; number the columns from 1")
    group.add_argument("--date-order", choices=DATE_ORDERS, help="how to read 01/02/2027; default day-first")
    group.add_argument("--source", type=short_text, metavar="NAME", help="for rows with none; default the file's name")
    group.add_argument("--subject", type=short_text, metavar="NAME", help="the hotel or brand, for rows with none")


def reader_from(arguments: argparse.Namespace, path: str | Path, progress: bool = True) -> "Reader":
    from sentistream.files.reader import Reader

    options = ReadOptions(
        input_format=arguments.input_format,
        encoding=arguments.encoding,
        delimiter=arguments.delimiter,
        sheet=arguments.sheet,
        has_header=not arguments.no_header,
        columns=dict(arguments.column),
        date_order=arguments.date_order,
        source=arguments.source,
        subject=arguments.subject,
    )
    return Reader(path, options, progress)
