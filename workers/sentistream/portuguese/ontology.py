"""An ontology: a hierarchy of concepts and the words for them, compiled to tables when it is first used."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from sentistream.errors import SentistreamError
from sentistream.portuguese.inflection import description_forms, term_forms
from sentistream.text.hashing import MISSING, build_table, extend_key
from sentistream.text.kernels import Ints, kernel
from sentistream.text.phrases import match_phrases, phrase_table
from sentistream.text.tokens import Tokens

MAX_DEPTH = 32

# What a phrase in the table of names does. Its number there is `concept * _USES + use`.
_TERM, _CUE, _OTHER_SENSE = range(3)
_USES = 3
# A cue this close after a term describes that term ("quarto muito limpo"), and is no mention of its own.
_CUE_REACH = 8


@dataclass
class OntologyConcept:
    id: str
    place: str  # Where it is defined, for errors.
    parent: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    terms: list[str] = field(default_factory=list)
    other_senses: list[str] = field(default_factory=list)  # Phrases in which a term means something else.
    cues: list[str] = field(default_factory=list)  # Opinion words that imply the concept.
    positive: list[str] = field(default_factory=list)  # Words that are good of this concept and those below it.
    negative: list[str] = field(default_factory=list)
    path: tuple[str, ...] = ()


@kernel
def _list_mentions(numbers: Ints, ends: Ints, sentences: Ints, spans: Ints, mentions: Ints) -> int:
    count = 0
    for row in range(len(spans)):
        last_term = -1
        for token in range(spans[row, 0], spans[row, 1]):
            number, end = int(numbers[token]), int(ends[token])
            if number == MISSING or number % _USES == _OTHER_SENSE:
                continue
            if number % _USES == _CUE:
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

    @cached_property
    def _names(self) -> Ints:
        terms, cues, other_senses = (
            [(word, number * _USES + use) for number, one in enumerate(self.concepts) for word in getattr(one, words)]
            for words, use in (("terms", _TERM), ("cues", _CUE), ("other_senses", _OTHER_SENSE))
        )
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
        """Rows of (concept, first token, one past the last), in order."""
        numbers, ends = match_phrases(self._names, tokens, spans)
        mentions = np.empty((len(numbers), 3), np.int32)
        return mentions[: _list_mentions(numbers, ends, sentences, spans, mentions)]
