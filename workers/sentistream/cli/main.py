"""Finds the command that was asked for and runs it.

A command is a module of this package with `add_arguments(parser)` and `run(arguments) -> int`. Only the one that was
asked for is imported, and it leaves slow imports to `run`, so that help is quick.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from sentistream.errors import SentistreamError

COMMANDS = {
    "demo": "run everything on this machine, with an embedded broker",
    "analyze": "analyse a file or a text, with no services",
    "transliterate": "write Arabizi in Arabic script",
    "worker": "run one replica: the scoring agents and the knowledge agent",
    "publish": "send a file's messages to Kafka",
    "tail": "print results as they arrive",
    "status": "show lag, members and the knowledge base's position",
    "topics": "create the topics",
    "dead-letters": "list or replay the records that could not be used",
    "kb": "show, export or rebuild the knowledge base",
    "dashboard": "serve the dashboard and its JSON API",
    "annotate": "label a corpus from a lexicon",
    "compare": "compare paragraph vectors and classifiers, as in Guellil et al. 2018",
    "train": "build models from labelled data",
    "evaluate": "measure models on labelled data",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would bury it under the usage."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


class _PrintVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(f"sentistream {version('sentistream')}")
        parser.exit()


def build_parser(command: str | None) -> argparse.ArgumentParser:
    """The parser, with the arguments of one command filled in."""
    parser = _Parser(prog="sentistream", description="Live sentiment for Portuguese reviews and Arabizi messages.")
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name == command:
            module = import_module(f"sentistream.cli.{name.replace('-', '_')}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Nothing here gains from BLAS threads, and starting them costs CPU time on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Neither imports nor batches leave cycles, and collecting after every 700 objects would slow both.
    gc.set_threshold(50_000)
    try:
        arguments = build_parser(argv[0] if argv else None).parse_args(argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on exit, which would report the same closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (SentistreamError, OSError) as error:
        print(f"sentistream: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
