"""`sentistream train`: a folder of models from a user's labelled file, or from the public corpora."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from sentistream.cli.analysis_settings import add_model_settings, add_ontology_setting
from sentistream.cli.file_settings import add_file_settings, reader_from
from sentistream.errors import SentistreamError

if TYPE_CHECKING:
    from sentistream.files.reader import Reader
    from sentistream.store import Model, ModelFolder

TRAINABLE = {
    "portuguese": "a Portuguese message's sentiment; columns text, label",
    "concepts": "the opinion of a term in a Portuguese text; columns text, target, label",
    "arabizi": "sentiment of Arabizi, Arabic and French; columns text, label",
    "transliteration": "Arabizi in Arabic script; columns arabizi, arabic",
    "router": "a message's language; columns text, language",
}


def describe_models(parser: argparse.ArgumentParser, models: dict[str, str]) -> None:
    parser.add_argument("model", choices=models, metavar="MODEL", help="one of those listed below")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "models:\n" + "\n".join(f"  {name:17}{summary}" for name, summary in models.items())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    describe_models(parser, TRAINABLE | {"shipped": "rebuild the shipped models; FILE is the folder of corpora"})
    parser.add_argument("file", metavar="FILE", help="CSV, TSV, xlsx, JSON or JSON Lines; - is standard input")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help="what --models will load")
    parser.add_argument("--replace", action="store_true", help="overwrite the models in that folder")
    parser.add_argument("--alone", action="store_true", help="learn from this file only, not on top of --models")
    parser.add_argument(
        "--method",
        choices=("default", "paper"),
        default="default",
        help="for arabizi: paper is Doc2Vec with naive Bayes, which labels the texts itself if the file has no labels",
    )
    add_model_settings(parser)
    add_ontology_setting(parser)
    shipped = parser.add_argument_group("rebuilding the shipped models")
    shipped.add_argument("--only", action="append", choices=(*TRAINABLE, "network"), help="copy the others; repeatable")
    shipped.add_argument("--encoder", default="FacebookAI/xlm-roberta-base", help="the teacher's name or folder")
    add_file_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    from sentistream.store import NAMES, ModelFolder, save_model
    from sentistream.training.folders import new_folder

    if arguments.method == "paper" and arguments.model != "arabizi":
        raise SentistreamError("--method paper is for the arabizi model")
    models, status = ModelFolder(arguments.models), 0
    with new_folder(arguments.output, models, replace=arguments.replace) as draft:
        if arguments.model == "shipped":
            from sentistream.training.shipped import rebuild

            for name in rebuild(arguments.only or NAMES, Path(arguments.file), draft, arguments.encoder):
                print(f"Building {name}", file=sys.stderr)
        else:
            with reader_from(arguments, arguments.file) as reader:
                train = _by_paper if arguments.method == "paper" else _by_default
                save_model(draft, arguments.model, train(arguments, reader, models))
            status = reader.exit_status
    print(f"Wrote {arguments.output}; load it with --models.", file=sys.stderr)
    return status


def _by_default(arguments: argparse.Namespace, reader: "Reader", models: "ModelFolder") -> "Model":
    from sentistream.concepts.ontologies import Ontologies
    from sentistream.training.custom import train_model
    from sentistream.training.labelled import read_labelled

    ontologies, rows = Ontologies(arguments.ontology), read_labelled(reader, arguments.model)
    ontology = ontologies[ontologies.default]
    return train_model(
        arguments.model, rows, models, alone=arguments.alone, ontology=ontology, dialect=arguments.dialect
    )


def _by_paper(arguments: argparse.Namespace, reader: "Reader", models: "ModelFolder") -> "Model":
    from sentistream.files.examples import read_examples
    from sentistream.training.paper.doc2vec import train_doc2vec

    examples = list(read_examples(reader, labelled=False, optional=("label",)))
    texts, labels = [example.text for example in examples], [example.label for example in examples]
    return train_doc2vec(texts, labels if any(labels) else None, models.load("transliteration"), arguments.dialect)
