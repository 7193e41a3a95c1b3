"""`sentistream transliterate`: a line of Arabizi in, a line of Arabic script out."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import orjson

from sentistream.cli.analysis_settings import add_transliteration_settings
from sentistream.errors import SentistreamError

if TYPE_CHECKING:
    from sentistream.arabizi.transliteration.rewriting import Transliterated

# Up to here plain Python is done before the compiled kernels would have loaded.
_SHORT_TEXT_LENGTH = 500
_FILE_NAME = re.compile(r"\S*/\S*|.*\.(txt|csv|tsv|jsonl?|xlsx?|gz)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    given = parser.add_mutually_exclusive_group()
    given.add_argument(
        "input", nargs="?", metavar="TEXT|FILE", help="a text or a text file; - or none is standard input"
    )
    given.add_argument("--text", help="a text, even one that looks like a file's name")
    parser.add_argument("--format", choices=("text", "jsonl"), default="text", help="jsonl also gives each token")
    parser.add_argument("--all-words", action="store_true", help="write French and English words in Arabic script too")
    parser.add_argument(
        "--method", choices=("default", "paper"), default="default", help="paper is that of Guellil et al. 2018"
    )
    parser.add_argument("--corpus", metavar="FILE", help="Arabic text whose word counts guide the paper's method")
    add_transliteration_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    text, path = arguments.text, arguments.input or "-"
    if text is None and path != "-" and not os.path.exists(path) and not _FILE_NAME.fullmatch(path):
        text = path
    if text is not None and len(text) <= _SHORT_TEXT_LENGTH and arguments.method == "default":
        from sentistream.text.kernels import interpret

        interpret()
    transliterate = transliterator_from(arguments)
    for lines in _blocks(text, path):
        done = transliterate(lines)
        sys.stdout.buffer.writelines(_json_lines(lines, done) if arguments.format == "jsonl" else _text_lines(done))
        sys.stdout.buffer.flush()
    return 0


def _blocks(text: str | None, path: str) -> Iterator[list[str]]:
    if text is not None:
        yield re.split(r"\r\n?|\n", os.fsencode(text).decode(errors="replace"))
        return
    from sentistream.arabizi.transliteration.lines import numbered_lines

    if path == "-" and sys.stdin.isatty():
        print("Type a line of Arabizi, and Ctrl-D to finish.", file=sys.stderr)
    for block in numbered_lines(path):
        yield [line for _, line in block]


def transliterator_from(arguments: argparse.Namespace) -> Callable[[Sequence[str]], "Transliterated"]:
    from sentistream.arabizi.transliteration.paper import PaperTransliterator
    from sentistream.arabizi.transliteration.transliterator import Transliterator
    from sentistream.store import ModelFolder

    if arguments.method == "default":
        if arguments.corpus:
            raise SentistreamError("--corpus is for --method paper")
        transliterator = Transliterator(ModelFolder(arguments.models).load("transliteration"), arguments.words)
        return partial(transliterator, dialect=arguments.dialect, all_words=arguments.all_words)
    if arguments.words:
        raise SentistreamError("the paper's method has no word list: leave out --words")
    if arguments.corpus:
        return PaperTransliterator.from_corpus([line for block in _blocks(None, arguments.corpus) for line in block])
    return PaperTransliterator.from_model(ModelFolder(arguments.models).load("transliteration"))


def _text_lines(done: "Transliterated") -> Iterator[bytes]:
    from sentistream.files.terminal import printable

    return (f"{line}\n".encode() for line in (map(printable, done.texts) if sys.stdout.isatty() else done.texts))


def _json_lines(lines: Sequence[str], done: "Transliterated") -> Iterator[bytes]:
    from sentistream.arabizi.transliteration.context import KINDS

    tokens = done.tokens
    fields = list(zip(tokens.start.tolist(), tokens.end.tolist(), done.spellings(), done.kinds.tolist(), strict=True))
    for line, text, (first, last) in zip(lines, done.texts, pairwise(tokens.first.tolist()), strict=True):
        words = [
            {
                "source": line[start:end],
                "start": start,
                "end": end,
                "target": target or line[start:end],
                "kind": KINDS[kind],
            }
            for start, end, target, kind in fields[first:last]
        ]
        yield orjson.dumps({"text": text, "tokens": words}, option=orjson.OPT_APPEND_NEWLINE)
