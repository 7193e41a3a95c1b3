"""`sentistream analyze`: the worker's analysis of a file or a text, with no services."""

import argparse
import os
import sys
from itertools import chain, islice

from sentistream.cli.analysis_settings import add_analysis_settings, analyzer_from
from sentistream.cli.file_settings import add_file_settings, reader_from, short_text
from sentistream.errors import SentistreamError
from sentistream.files.identity import RowIds
from sentistream.files.writers import OUTPUT_FORMATS, open_writer
from sentistream.messages import Message, as_message

# Up to here plain Python is done before the compiled kernels would have loaded.
_SHORT_TEXT_LENGTH = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    given = parser.add_mutually_exclusive_group()
    given.add_argument(
        "file", nargs="?", metavar="FILE", help="CSV, TSV, xlsx, JSON, JSON Lines or text; - or none is standard input"
    )
    given.add_argument("--text", help="analyse this one text")
    parser.add_argument(
        "--format", choices=OUTPUT_FORMATS, help="default: by --output's suffix, text on a terminal, else jsonl"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")
    parser.add_argument("--language", type=short_text, metavar="TAG", help="for messages with none, such as ar-Latn")
    parser.add_argument(
        "--target", action="append", metavar="TERM", help="a term to score, in messages that name none; repeatable"
    )
    add_file_settings(parser)
    add_analysis_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    given = as_message(
        {
            "text": _typed(arguments.text or ""),
            "subject": arguments.subject,
            "language": arguments.language,
            "targets": arguments.target and [_typed(term) for term in arguments.target],
        }
    )
    return _analyze_file(arguments, given) if arguments.text is None else _analyze_text(arguments, given)


def _typed(argument: str) -> str:
    return os.fsencode(argument).decode(errors="replace")


def _analyze_text(arguments: argparse.Namespace, message: Message) -> int:
    if len(arguments.text) <= _SHORT_TEXT_LENGTH:
        from sentistream.text.kernels import interpret

        interpret()
    message.id = RowIds([message]).make(1, message)
    message.source = arguments.source or "text"
    results = analyzer_from(arguments).analyze([message])
    with open_writer(arguments.format, arguments.output) as write:
        write(results)
    return 0


def _analyze_file(arguments: argparse.Namespace, defaults: Message) -> int:
    path = arguments.file or "-"
    typing = path == "-" and sys.stdin.isatty()
    if typing:
        print("Type one message a line, and Ctrl-D to finish.", file=sys.stderr)
    on_screen = typing or (not arguments.output and sys.stdout.isatty())
    with reader_from(arguments, path, progress=not on_screen) as reader:
        if arguments.output and reader.is_reading(arguments.output):
            raise SentistreamError("--output is the file being read: choose another")
        analyzer = analyzer_from(arguments)
        batches = reader.batches(check=analyzer.check)
        # A file that cannot be read at all must not cost the user an earlier output.
        opening = list(islice(batches, 1))
        with open_writer(arguments.format, arguments.output) as write:
            for batch in chain(opening, batches):
                if defaults.language or defaults.targets:
                    for message in batch:
                        message.language = message.language or defaults.language
                        message.targets = message.targets or defaults.targets
                write(analyzer.analyze(batch))
    return reader.exit_status
