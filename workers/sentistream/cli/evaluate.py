"""`sentistream evaluate`: how models do on a labelled file, beside the shipped ones."""

import argparse
from typing import TYPE_CHECKING, Any

import orjson

from sentistream.cli.analysis_settings import add_analysis_settings, analyzer_from
from sentistream.cli.file_settings import add_file_settings, reader_from
from sentistream.cli.train import TRAINABLE, describe_models
from sentistream.errors import SentistreamError

if TYPE_CHECKING:
    from sentistream.training.labelled import Labelled

Reports = dict[str, dict[str, Any]]
_FIGURES = ("precision", "recall", "f1")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    describe_models(parser, TRAINABLE)
    parser.add_argument("file", metavar="FILE", help="labelled rows that the models were not trained on")
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument("--concept", metavar="ID", help="for concepts: only targets that name it or a part of it")
    add_file_settings(parser)
    add_analysis_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    from sentistream.training.labelled import read_labelled

    with reader_from(arguments, arguments.file) as reader:
        rows = read_labelled(reader, arguments.model)
    if arguments.concept:
        rows = _about(arguments, rows)
    shipped = {"models": None, "scorer": "default", "lexicon": None, "words": None}
    contenders = {"shipped": argparse.Namespace(**vars(arguments) | shipped)}
    if contenders["shipped"] != arguments:
        contenders = {"yours": arguments} | contenders
    reports = {name: _measure(settings, rows) for name, settings in contenders.items()}
    if arguments.format == "json":
        print(orjson.dumps(reports).decode())
    elif arguments.model == "transliteration":
        print("\n".join(f"{name:10}word accuracy {report['word_accuracy']}" for name, report in reports.items()))
    else:
        print("\n".join(_figures(reports) + _confusions(reports)))
    return reader.exit_status


def _about(arguments: argparse.Namespace, rows: list["Labelled"]) -> list["Labelled"]:
    from sentistream.results import Result

    named = analyzer_from(arguments).analyze({"text": row.target, "language": "pt"} for row in rows)
    about = [
        row
        for row, result in zip(rows, named, strict=True)
        if isinstance(result, Result) and any(arguments.concept in concept.path for concept in result.concepts)
    ]
    if not about:
        raise SentistreamError(f"no row has a target that names the concept '{arguments.concept}'")
    return about


def _measure(arguments: argparse.Namespace, rows: list["Labelled"]) -> dict[str, Any]:
    if arguments.model == "transliteration":
        from sentistream.arabizi.transliteration.transliterator import Transliterator
        from sentistream.store import ModelFolder
        from sentistream.training.transliteration import word_accuracy

        transliterator = Transliterator(ModelFolder(arguments.models).load("transliteration"), arguments.words)
        accuracy = word_accuracy(transliterator, [(row.text, row.label) for row in rows], arguments.dialect)
        return {"word_accuracy": round(100 * accuracy, 1)}
    from sentistream.training.evaluation import predictions, report

    return report(*predictions(analyzer_from(arguments), arguments.model, rows))


def _line(heading: str, cells: list[object]) -> str:
    return f"{heading:12}" + "".join(f"{cell:>11}" for cell in cells)


def _figures(reports: Reports) -> list[str]:
    tables = [report["labels"] | {"macro": report["macro"]} for report in reports.values()]
    lines = [
        _line("", ["", *(cell for name in reports for cell in (name, "", ""))]).rstrip(),
        _line("", ["rows", *("precision", "recall", "F1") * len(reports)]),
    ]
    for label, first in tables[0].items():
        lines.append(_line(label, [first["rows"], *(table[label][figure] for table in tables for figure in _FIGURES)]))
    return lines


def _confusions(reports: Reports) -> list[str]:
    lines = []
    for name, report in reports.items():
        matrix = report["confusion"]
        lines += ["", f"Confusion matrix, {name}: a line for each right label, a column for each answer"]
        lines.append(_line("", list(next(iter(matrix.values())))))
        lines += [_line(label, list(counts.values())) for label, counts in matrix.items()]
    return lines
