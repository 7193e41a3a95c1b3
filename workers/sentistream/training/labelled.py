"""Reads a user's labelled file, for `train` and `evaluate`."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sentistream.errors import InvalidMessage, SentistreamError
from sentistream.files.examples import label_of
from sentistream.files.reader import Reader
from sentistream.messages import MAX_TARGET_LENGTH, MAX_TEXT_LENGTH
from sentistream.results import LABELS
from sentistream.routing.tags import UNDETERMINED, read_hint

Values = dict[str, Any]


class Labelled(NamedTuple):
    text: str
    label: str  # A sentiment label, a language tag, or the text in Arabic script.
    target: str = ""


def _words(value: object, name: str, longest: int = MAX_TEXT_LENGTH) -> str:
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        value = " ".join(value)
    if not isinstance(value, str) or not 0 < len(value) <= longest:
        raise InvalidMessage(f"the row needs a {name}, of at most {longest:,} characters")
    return value


def _sentiment(value: object) -> str:
    if label := label_of(value):
        return label
    raise InvalidMessage(f"the label must be one of {', '.join(LABELS)}")


def _message(values: Values) -> list[Labelled]:
    return [Labelled(_words(values["text"], "text"), _sentiment(values["label"]))]


def _aspects(values: Values) -> list[Labelled]:
    text, aspects = _words(values["text"], "text"), values.get("aspects", [values])
    if not isinstance(aspects, list) or not all(isinstance(aspect, dict) for aspect in aspects):
        raise InvalidMessage("aspects must be a list of objects, each with a term and a label")
    targets = [_words(aspect.get("term", aspect.get("target")), "target", MAX_TARGET_LENGTH) for aspect in aspects]
    return [Labelled(text, _sentiment(one.get("label")), target) for one, target in zip(aspects, targets, strict=True)]


def _language(values: Values) -> list[Labelled]:
    tag = _words(values.get("language", values.get("lang", values.get("label"))), "language", 100).strip()
    tag = {"arabizi": "ar-Latn", "other": UNDETERMINED}.get(tag.lower(), tag)
    read_hint(tag)
    return [Labelled(_words(values["text"], "text"), tag)]


def _spelling(values: Values) -> list[Labelled]:
    return [Labelled(_words(values["arabizi"], "text in Arabizi"), _words(values["arabic"], "text in Arabic"))]


# For each model that users can train: its required columns, its optional ones, and how a row is read.
_LAYOUTS: dict[str, tuple[tuple[str, ...], tuple[str, ...], Callable[[Values], list[Labelled]]]] = {
    "router": (("text",), ("language", "lang", "label"), _language),
    "portuguese": (("text", "label"), (), _message),
    "concepts": (("text",), ("target", "label", "aspects"), _aspects),
    "transliteration": (("arabizi", "arabic"), (), _spelling),
    "arabizi": (("text", "label"), (), _message),
}


def _usable_rows(reader: Reader, model: str) -> Iterator[Labelled]:
    required, optional, read_row = _LAYOUTS[model]
    for line, values in reader.rows(required, optional):
        try:
            yield from read_row(values)
        except InvalidMessage as error:
            reader.reject(line, str(error))


def read_labelled(reader: Reader, model: str) -> list[Labelled]:
    """The usable rows. The others are reported through the reader."""
    if rows := list(_usable_rows(reader, model)):
        return rows
    raise SentistreamError(f"the file has no usable row for the {model} model; see `sentistream train --help`")
