"""`sentistream annotate`: labels a corpus from a lexicon that is grown over that corpus."""

import argparse
import csv
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from copy import copy
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sentistream.cli.file_settings import add_file_settings, reader_from
from sentistream.errors import SentistreamError
from sentistream.files.cells import safe_cell
from sentistream.messages import encode_json

if TYPE_CHECKING:
    from sentistream.files.examples import Example
    from sentistream.training.paper.annotation import Annotation
    from sentistream.training.paper.lexicon import Lexicon

# The lexicon grows over the corpus's opening, and the rest streams, so memory is bounded.
_LEARNT_CHARACTERS = 20_000_000
_COLUMNS = ("id", "text", "label", "score", "terms")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="texts in Arabizi, Arabic or French; - is standard input")
    parser.add_argument("-o", "--output", metavar="FILE", help="a .csv or JSON Lines file; default standard output")
    parser.add_argument("--check", metavar="FILE", help="labelled texts on which to measure the labels' precision")
    parser.add_argument("--seeds", metavar="FILE", help="a table of term and score, which wins over the shipped seeds")
    parser.add_argument("--no-expansion", action="store_true", help="use the seeds alone")
    parser.add_argument("--save-lexicon", metavar="FILE", help="write the lexicon as .csv or JSON Lines, for --seeds")
    parser.add_argument(
        "--min-score", type=_score, default=1.0, metavar="SCORE", help="higher keeps fewer, surer rows; default 1"
    )
    add_file_settings(parser)


def _score(value: str) -> float:
    with suppress(ValueError):
        if isfinite(number := float(value)) and number > 0:
            return number
    raise argparse.ArgumentTypeError("give a number above 0")


def run(arguments: argparse.Namespace) -> int:
    from sentistream.files.examples import read_examples
    from sentistream.training.paper.annotation import precision_report
    from sentistream.training.paper.expansion import expand
    from sentistream.training.paper.lexicon import Lexicon, read_seeds

    _check_outputs(arguments)
    seeds = [*(read_seeds(arguments.seeds) if arguments.seeds else ()), *read_seeds()]
    with ExitStack() as stack:
        unlabelled = copy(arguments)
        unlabelled.column = [(field, header) for field, header in arguments.column if field != "label"]
        readers = [stack.enter_context(reader_from(unlabelled, arguments.file, progress=bool(arguments.output)))]
        if arguments.check:
            readers.append(stack.enter_context(reader_from(arguments, arguments.check, progress=False)))
        for path in (arguments.output, arguments.save_lexicon):
            if path and any(reader.is_reading(path) for reader in readers):
                raise SentistreamError(f"{path} is being read: write to another file")
        checks = list(read_examples(readers[1], labelled=True, optional=("id",))) if arguments.check else []
        examples = read_examples(readers[0], labelled=False, optional=("id",))
        opening = _take(examples, _LEARNT_CHARACTERS)
        lexicon = Lexicon(seeds) if arguments.no_expansion else expand(seeds, [example.text for example in opening])
        _say("Lexicon", Counter(term.origin for term in lexicon.terms), f"{len(lexicon.terms):,} terms")
        if arguments.save_lexicon:
            with _table(arguments.save_lexicon, ("term", "score", "origin")) as write:
                for term in lexicon.terms:
                    write(*term)
        kept: Counter[str] = Counter()
        with _table(arguments.output, _COLUMNS) as write:
            for example, (label, score, hits) in _annotated(lexicon, chain(opening, examples), arguments.min_score):
                if label:
                    kept[label] += 1
                    terms = ", ".join(f"not {hit.term.text}" if hit.negated else hit.term.text for hit in hits)
                    write(example.values.get("id"), example.text, label, score, terms)
    _say("Kept", kept, f"{kept.total():,} of {readers[0].rows_read:,} rows")
    if arguments.check:
        pairs = ((ours.label, theirs.label) for theirs, ours in _annotated(lexicon, iter(checks), arguments.min_score))
        print(precision_report(pairs), file=sys.stderr)
    return max(reader.exit_status for reader in readers)


def _check_outputs(arguments: argparse.Namespace) -> None:
    outputs = [Path(path) for path in (arguments.output, arguments.save_lexicon) if path]
    named = [path.resolve() for path in (*outputs, *map(Path, filter(None, [arguments.seeds])))]
    if len(set(named)) < len(named):
        raise SentistreamError("--output, --save-lexicon and --seeds must be different files")
    for path in outputs:
        if path.suffix.lower() in (".xlsx", ".tsv", ".gz"):
            raise SentistreamError(f"annotate cannot write {path.suffix}: name a .csv or .jsonl file")
        if not path.parent.is_dir():
            raise SentistreamError(f"there is no folder {path.parent}")


def _take(examples: Iterator["Example"], characters: int) -> list["Example"]:
    """The next rows, up to about this much text."""
    taken = []
    for example in examples:
        taken.append(example)
        characters -= max(len(example.text), 50)  # A row costs memory however short it is.
        if characters <= 0:
            break
    return taken


def _annotated(
    lexicon: "Lexicon", examples: Iterator["Example"], min_score: float
) -> Iterator[tuple["Example", "Annotation"]]:
    from sentistream.training.paper.annotation import annotate

    while batch := _take(examples, 200_000):
        yield from zip(batch, annotate(lexicon, [example.text for example in batch], min_score), strict=True)


@contextmanager
def _table(path: str | None, columns: tuple[str, ...]) -> Iterator[Callable[..., object]]:
    """A function that writes one row: as CSV if the path ends so, and otherwise as JSON Lines."""
    if path and path.lower().endswith(".csv"):
        # Excel needs the byte-order mark to read UTF-8.
        with open(path, "w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
            writer.writerow(columns)
            yield lambda *cells: writer.writerow(map(_cell, cells))
    else:
        with open(path, "wb") if path and path != "-" else nullcontext(sys.stdout.buffer) as lines:
            yield lambda *cells: lines.write(encode_json(dict(zip(columns, cells, strict=True))) + b"\n")


def _cell(value: object) -> object:
    return value if value is None or isinstance(value, int | float) else safe_cell(str(value))


def _say(title: str, counts: Counter[Any], total: str) -> None:
    parts = ", ".join(f"{count:,} {name}" for name, count in counts.items())
    print(f"{title}: {total}" + (f" ({parts})" if parts else ""), file=sys.stderr)
