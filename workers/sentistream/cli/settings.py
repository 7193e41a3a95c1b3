"""Settings: flags that can also be given as SENTISTREAM_* variables."""

import argparse
import os
from collections.abc import Callable, Collection
from typing import Any


def variable_for(flag: str) -> str:
    return "SENTISTREAM_" + flag.removeprefix("--").replace("-", "_").upper()


def add_setting(
    parser: argparse._ActionsContainer, flag: str, *, help: str, default: object = None, **options: Any
) -> None:
    """Add a flag whose default comes from its variable. Help never shows the variable's value: it may be a secret."""
    variable = variable_for(flag)
    shown = "" if default is None else f"; default {default}"
    # argparse passes a string default through `type`, so a variable is checked just as its flag is.
    parser.add_argument(
        flag, default=os.environ.get(variable) or default, help=f"{help} [{variable}{shown}]", **options
    )


def one_of(choices: Collection[str]) -> Callable[[str], str]:
    """A `type` that stands in for `choices`, which argparse does not apply to defaults."""

    def checked(value: str) -> str:
        if value not in choices:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(choices)}")
        return value

    return checked


def boolean(value: str) -> bool:
    truths = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
    return truths[one_of(truths)(value.lower())]
