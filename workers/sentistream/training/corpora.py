"""Reads the public corpora from a data folder."""

import gzip
from pathlib import Path
from typing import Any

import orjson

from sentistream.errors import SentistreamError


def read_corpus(data: Path, name: str) -> list[dict[str, Any]]:
    """The rows of, for example, "pt-sentiment/b2w-products.train"."""
    path = data / f"{name}.jsonl.gz"
    if not path.is_file():
        raise SentistreamError(f"{path} is missing; docs/model-card.md lists the corpora and their layout")
    with gzip.open(path) as file:
        return [orjson.loads(line) for line in file]
