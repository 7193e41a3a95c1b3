"""Reads a small file of the user's, such as an ontology or a lexicon, in one piece."""

from pathlib import Path

from sentistream.errors import SentistreamError
from sentistream.files.records import UnreadableFile
from sentistream.files.source import UNDECODABLE, Source

MAX_LENGTH = 10_000_000


def read_whole(path: Path) -> str:
    """The text, with line feeds, in whichever encoding the message reader would take."""
    text = ""
    try:
        with path.open("rb") as stream:
            source = Source(stream)
            for block in source.texts(None if source.unicode_form.startswith("utf-8") else source.unicode_form):
                text += block
                if len(text) > MAX_LENGTH:
                    raise SentistreamError(f"{path} is longer than the limit of {MAX_LENGTH:,} characters")
    except UnreadableFile:
        text = UNDECODABLE
    except OSError as error:
        raise SentistreamError(f"{path}: {error.strerror}") from None
    if UNDECODABLE in text:
        raise SentistreamError(f"{path} is damaged or is not text; save it as UTF-8")
    return text
