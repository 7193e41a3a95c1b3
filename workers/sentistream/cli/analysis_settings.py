"""The settings of every command that analyses messages."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from sentistream.cli.settings import add_setting, one_of, variable_for
from sentistream.messages import DIALECTS

if TYPE_CHECKING:
    from sentistream.analyzer import Analyzer

_NAMES = ("models", "ontology", "extra_ontologies", "scorer", "lexicon", "window", "dialect", "words")


def add_model_settings(parser: argparse._ActionsContainer) -> None:
    add_setting(parser, "--models", type=Path, metavar="FOLDER", help="models made by `sentistream train`")
    add_setting(parser, "--dialect", type=one_of(DIALECTS), default="dz", help="Arabizi spelling: dz, tn or ma")


def add_transliteration_settings(parser: argparse._ActionsContainer) -> None:
    add_model_settings(parser)
    add_setting(parser, "--words", type=Path, metavar="FILE", help="your own Arabizi words and their Arabic spelling")


def add_ontology_setting(parser: argparse._ActionsContainer) -> None:
    add_setting(
        parser,
        "--ontology",
        default="hotel",
        help="hotel, restaurant, shopping, customer-service, or a YAML, OWL or SKOS file",
    )


def add_analysis_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("analysis")
    add_transliteration_settings(group)
    add_ontology_setting(group)
    add_setting(
        group,
        "--extra-ontologies",
        metavar="FILES",
        help=f"more ontology files that messages may choose by name, separated by '{os.pathsep}'",
    )
    add_setting(
        group, "--scorer", type=one_of(("default", "pirpo")), default="default", help="pirpo is the paper's method"
    )
    add_setting(group, "--lexicon", type=Path, metavar="FILE", help="an OpLexicon or SentiLex file, for pirpo")
    add_setting(group, "--window", type=int, metavar="WORDS", default=3, help="pirpo's reach around a concept")


def analyzer_from(arguments: argparse.Namespace) -> "Analyzer":
    from sentistream.analyzer import Analyzer

    options = {name: getattr(arguments, name) for name in _NAMES}
    options["extra_ontologies"] = [path for path in (arguments.extra_ontologies or "").split(os.pathsep) if path]
    return Analyzer(**options)


def analysis_variables(arguments: argparse.Namespace) -> dict[str, str]:
    """The same settings as variables, for a child process."""
    return {variable_for(name): str(value) for name in _NAMES if (value := getattr(arguments, name)) is not None}
