"""The user's own words."""

from pathlib import Path

from sentistream.arabizi.lexicon import FOREIGN_MARK
from sentistream.errors import SentistreamError


def read_word_list(path: str | Path) -> dict[str, str]:
    raise SentistreamError(FOREIGN_MARK)
