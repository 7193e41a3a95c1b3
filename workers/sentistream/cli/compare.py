"""`sentistream compare`: the experiment of Guellil et al. 2018, on a user's files."""

import argparse
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sentistream.cli.analysis_settings import add_transliteration_settings
from sentistream.cli.file_settings import add_file_settings, reader_from
from sentistream.cli.transliterate import transliterator_from
from sentistream.errors import SentistreamError
from sentistream.messages import encode_json

if TYPE_CHECKING:
    from sentistream.files.reader import Reader
    from sentistream.training.paper.comparison import Cell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="training texts; annotated if none has a label")
    parser.add_argument("--test", metavar="FILE", help="labelled texts; default a fifth of the labelled training texts")
    parser.add_argument("--annotate", action="store_true", help="annotate the training texts even if they have labels")
    parser.add_argument(
        "--human",
        action="append",
        default=[],
        metavar="FILE",
        help="people's transliterations, as source and target; repeatable. Or give the other files a column `human`",
    )
    parser.add_argument(
        "--method", choices=("paper", "default"), default="paper", help="of automatic transliteration; default paper"
    )
    parser.add_argument("--corpus", metavar="FILE", help="Arabic text whose word counts guide the paper's method")
    parser.set_defaults(all_words=False)
    parser.add_argument("--format", choices=("text", "jsonl"), default="text", help="jsonl has a line for each cell")
    add_transliteration_settings(parser)
    add_file_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    from sentistream.files.examples import Example, read_examples
    from sentistream.files.reader import Reader
    from sentistream.training.paper.comparison import compare
    from sentistream.training.paper.doc2vec import transliterated
    from sentistream.training.paper.experiment import plan

    transliterate = transliterator_from(arguments)
    readers: list[Reader] = []

    def examples(path: str, labelled: bool) -> list[Example]:
        with reader_from(arguments, path) as reader:
            readers.append(reader)
            return list(
                read_examples(reader, labelled=labelled, optional=("human",) if labelled else ("label", "human"))
            )

    human: dict[str, str] = {}
    for path in arguments.human:
        with Reader(path) as reader:
            readers.append(reader)
            human |= _transliterations(reader)
    training = [example for path in arguments.files for example in examples(path, False)]
    testing = examples(arguments.test, True) if arguments.test else None
    train, test, notes = plan(training, testing, human, annotate=arguments.annotate)
    if arguments.human and not test[0].human:
        raise SentistreamError("no source in the --human files is one of the test texts")
    print(*notes, sep="\n", file=sys.stderr)

    automatic = transliterated(transliterate, [item.text for item in (*train, *test)])
    versions = {"automatic": automatic}
    if test[0].human:
        versions["human"] = [item.human or text for item, text in zip((*train, *test), automatic, strict=True)]
        known = sum(item.human is not None for item in train)
        print(f"Human transliteration: every test text, and {known:,} training texts", file=sys.stderr)
    else:
        print("No human transliteration was given, so there is one table: see --human", file=sys.stderr)
    labels, truth = [item.label for item in train], [str(item.label) for item in test]
    for version, texts in versions.items():
        cells = list(compare(texts[: len(train)], labels, texts[len(train) :], truth))
        print(*(_json_lines if arguments.format == "jsonl" else _table)(version, cells), sep="\n", flush=True)
    return max(reader.exit_status for reader in readers)


def _transliterations(reader: "Reader") -> dict[str, str]:
    from sentistream.training.paper.experiment import identities

    sources, targets = [], []
    for line, values in reader.rows(required=("source", "target")):
        # A treebank has a list of words where others have a text.
        sides = [side if isinstance(side, list) else [side] for side in (values["source"], values["target"])]
        if all(isinstance(word, str) for side in sides for word in side):
            sources.append(" ".join(sides[0]))
            targets.append(" ".join(sides[1]))
        else:
            reader.reject(line, "source and target must each be a text or a list of words")
    return dict(zip(identities(sources), targets, strict=True))


def _json_lines(version: str, cells: Iterable["Cell"]) -> list[str]:
    return [encode_json({"transliteration": version, **cell._asdict()}).decode() for cell in cells]


def _table(version: str, cells: Iterable["Cell"]) -> list[str]:
    """A row for each classifier, and three columns for each kind of vector."""
    rows: dict[str, dict[str, str]] = {"": {}, " ": {}}
    for cell in cells:
        rows[""][cell.vectors], rows[" "][cell.vectors] = cell.vectors, f"{'P':<6}{'R':<6}F1"
        rows.setdefault(cell.classifier, {})[cell.vectors] = f"{cell.precision:<6}{cell.recall:<6}{cell.f1}"
    lines = ("".join(f"{text:<21}" for text in (name, *row.values())).rstrip() for name, row in rows.items())
    return ["", f"{version.capitalize()} transliteration", *lines]
