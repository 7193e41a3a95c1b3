"""The Portuguese lexicon: opinion words with a score from -3 to 3, and the words that modify them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sentistream.concepts.inflection import adjective_forms, marked_forms, noun_forms, superlatives, verb_forms
from sentistream.text.kernels import Ints
from sentistream.text.phrases import phrase_entries

_DATA = Path(__file__).parent / "data"

# A token's role. Those up to STRONGEST_ROLE are a score plus PLAIN.
PLAIN = 3
STRONGEST_ROLE = 6
NEGATOR, WISH, INTENSIFIER, DIMINISHER, CONTRAST = range(7, 12)
ROLES = 12

_MODIFIERS = {
    "plain": PLAIN,
    "negator": NEGATOR,
    "wish": WISH,
    "intensifier": INTENSIFIER,
    "diminisher": DIMINISHER,
    "contrast": CONTRAST,
}
_FORMS = {"fixed": marked_forms, "adj": adjective_forms, "noun": noun_forms, "verb": verb_forms}


class Entry(NamedTuple):
    term: str
    kind: str
    score: int


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (_DATA / name).read_text("utf-8").splitlines()[1:]]


def read_lexicon() -> list[Entry]:
    return [Entry(term, kind, int(score)) for term, kind, score in _rows("lexicon.tsv")]


def _roles() -> Iterator[tuple[str, int]]:
    """Every form and its role. Where forms are written alike, the one to believe comes first."""
    for term, role in _rows("modifiers.tsv"):
        yield from ((form, _MODIFIERS[role]) for form in marked_forms(term))
    entries = read_lexicon()
    yield from ((term, PLAIN + score) for term, _, score in entries if term[1:].count(":") == 0)
    for wanted, forms in _FORMS.items():
        yield from ((form, PLAIN + score) for term, kind, score in entries if kind == wanted for form in forms(term))
    for term, kind, score in entries:
        if kind == "adj":
            yield from ((form, PLAIN + 3 * int(np.sign(score))) for form in superlatives(term))


def compile_lexicon() -> tuple[Ints, Ints]:
    """Keys and values for `build_table`, which make a phrase table of roles."""
    forms, roles = zip(*_roles(), strict=True)
    keys, values = phrase_entries(forms, np.array(roles))
    return keys, values.astype(np.int8)
