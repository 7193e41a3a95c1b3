"""An ontology: a hierarchy of concepts and the words for them, compiled to tables when it is first used."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from sentistream.concepts.affixes import without_affixes
from sentistream.concepts.inflection import description_forms, term_forms
from sentistream.errors import SentistreamError
from sentistream.text.hashing import MISSING, build_table, extend_key
from sentistream.text.kernels import Ints, kernel
from sentistream.text.phrases import match_phrases, phrase_table
from sentistream.text.tokens import Tokens, tokenise

MAX_DEPTH = 32
MAGHREBI_LANGUAGES = ("ar", "arq", "aeb", "ary", "fr")

# What a phrase in the table of names does. Its number there is `concept * _USES + use`.
_TERM, _CUE, _OTHER_SENSE = range(3)
_USES = 3
# In Portuguese, a cue this close after a term describes that term ("quarto muito limpo"), and is no mention of its own.
_CUE_REACH = 8


@dataclass
class OntologyConcept:
    id: str
    place: str  # Where it is defined, for errors.
    parent: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    terms: list[str] = field(default_factory=list)
    maghrebi_labels: list[str] = field(default_factory=list)  # More terms, for Arabizi, Arabic and French only.
    other_senses: list[str] = field(default_factory=list)  # Phrases in which a term means something else.
    cues: list[str] = field(default_factory=list)  # Opinion words that imply the concept.
    positive: list[str] = field(default_factory=list)  # Words that are good of this concept and those below it.
    negative: list[str] = field(default_factory=list)
    path: tuple[str, ...] = ()


@kernel
def _list_mentions(numbers: Ints, ends: Ints, sentences: Ints, spans: Ints, cues_describe: bool, mentions: Ints) -> int:
    count = 0
    for row in range(len(spans)):
        last_term = -1
        for token in range(spans[row, 0], spans[row, 1]):
            number, end = int(numbers[token]), int(ends[token])
            if number == MISSING or number % _USES == _OTHER_SENSE:
                continue
            if number % _USES == _CUE and cues_describe:
                term_follows = end < sentences[token, 1] and numbers[end] != MISSING and numbers[end] % _USES == _TERM
                if term_follows or last_term >= max(sentences[token, 0], token - _CUE_REACH):
                    continue
            last_term = end - 1
            mentions[count, 0], mentions[count, 1], mentions[count, 2] = number // _USES, token, end
            count += 1
    return count


@kernel
def sign_key(concept: int, word: int) -> int:
    return extend_key(extend_key(1, concept), word)


def _phrases(words: Iterable[tuple[str, int]], forms: Callable[[str], list[str]]) -> list[tuple[str, int]]:
    return [(form, number) for word, number in words for form in dict.fromkeys(forms(word))]


def _table(phrases: Sequence[tuple[str, int]]) -> Ints:
    return phrase_table([phrase for phrase, _ in phrases], np.array([number for _, number in phrases], np.int64))


class Ontology:
    def __init__(self, name: str, concepts: list[OntologyConcept]) -> None:
        self.name, self.concepts = name, concepts
        by_id = {concept.id: concept for concept in concepts}
        for concept in concepts:
            path = [concept]
            while (parent := path[-1].parent) is not None:
                if parent not in by_id:
                    raise SentistreamError(f"{path[-1].place}: the parent '{parent}' is not a concept")
                if parent == concept.id:
                    raise SentistreamError(f"{concept.place}: '{concept.id}' is its own ancestor, in a cycle")
                if len(path) == MAX_DEPTH:
                    raise SentistreamError(f"{concept.place}: its parents form a cycle, or go past {MAX_DEPTH} levels")
                path.append(by_id[parent])
            concept.path = tuple(step.id for step in reversed(path))
        numbers = {concept.id: number for number, concept in enumerate(concepts)}
        self.parents: Ints = np.array([numbers.get(concept.parent or "", MISSING) for concept in concepts], np.int32)

    def _listed(self, words: str, use: int) -> list[tuple[str, int]]:
        return [
            (word, number * _USES + use) for number, one in enumerate(self.concepts) for word in getattr(one, words)
        ]

    @cached_property
    def _maghrebi_names(self) -> tuple[Ints, Ints]:
        """A table of the phrases, and one of the words in them."""
        uses = {"terms": _TERM, "other_senses": _OTHER_SENSE, "maghrebi_labels": _TERM, "cues": _CUE}
        phrases = [phrase for words, use in uses.items() for phrase in self._listed(words, use)]
        keys = tokenise([phrase for phrase, _ in phrases]).key
        return _table(phrases), build_table(keys, np.zeros_like(keys))

    @cached_property
    def _names(self) -> Ints:
        terms, cues = self._listed("terms", _TERM), self._listed("cues", _CUE)
        other_senses = self._listed("other_senses", _OTHER_SENSE)
        # The first of equal phrases wins, so what was written comes before what is inflected.
        inflected = _phrases(terms + other_senses, term_forms) + _phrases(cues, description_forms)
        return _table(terms + other_senses + inflected)

    @cached_property
    def signed_words(self) -> tuple[Ints, Ints]:
        """A phrase table of the words whose sign depends on the concept, and 1 (good) or 0 (bad) by `sign_key`."""
        numbers: dict[str, int] = {}
        signs = {
            sign_key(number, numbers.setdefault(word.lower(), len(numbers))): good
            for number, concept in enumerate(self.concepts)
            for good, words in enumerate((concept.negative, concept.positive))
            for word in words
        }
        words = _table([*numbers.items(), *_phrases(numbers.items(), description_forms)])
        return words, build_table(np.array(list(signs), np.int64), np.array(list(signs.values()), np.int64))

    def find_mentions(self, tokens: Tokens, spans: Ints, sentences: Ints) -> Ints:
        """In Portuguese. Rows of (concept, first token, one past the last), in order."""
        return _mentions(self._names, tokens, spans, sentences, cues_describe=True)

    def find_maghrebi_mentions(self, written: Tokens, spelt: Tokens, spans: Ints, sentences: Ints) -> Ints:
        """The same in Arabizi, Arabic or French, given the tokens as written and in Arabic script."""
        names, words = self._maghrebi_names
        return _mentions(names, without_affixes(words, written, spelt, spans), spans, sentences, cues_describe=False)


def _mentions(names: Ints, tokens: Tokens, spans: Ints, sentences: Ints, *, cues_describe: bool) -> Ints:
    numbers, ends = match_phrases(names, tokens, spans)
    mentions = np.empty((len(numbers), 3), np.int32)
    return mentions[: _list_mentions(numbers, ends, sentences, spans, cues_describe, mentions)]
