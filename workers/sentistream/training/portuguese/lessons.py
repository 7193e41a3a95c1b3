"""What the teacher learns from, and the questions that it answers for the student."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from sentistream.training.portuguese.examples import (
    Example,
    Span,
    corpus_examples,
    mention_spans,
    unlabelled_examples,
    written_examples,
)
from sentistream.training.portuguese.variations import Variations

_LONGEST_TEXT = 1200
_VARIATIONS = {"hotel": 240_000, "restaurant": 30_000, "shopping": 150_000}
_RETOLD = 100_000
# Users may ask about any term, so the student also learns nouns and names that no ontology has.
_LIKELY_NOUN = re.compile(r"(?:\b(?i:[dn]?[oa]s?|um|uma|est[ea]|ess[ea]|meu|minha|sem|com) |^|(?<=[.,] ))(\w{3,})")


class Question(NamedTuple):
    text: str
    ontology: str
    spans: list[Span]


def questions_about(examples: Sequence[Example]) -> list[Question]:
    """Each text with its concepts, its labelled aspects and a few other nouns."""
    random, questions = Random(0), []
    for ontology in _VARIATIONS:
        kept = [one for one in examples if one.ontology == ontology and re.search(r"[^\W_]", one.text[:_LONGEST_TEXT])]
        texts = [example.text[:_LONGEST_TEXT] for example in kept]
        for example, text, named in zip(kept, texts, mention_spans(texts, ontology), strict=True):
            nouns = [found.span(1) for found in _LIKELY_NOUN.finditer(text)]
            marked = [span for aspect in example.aspects for span in aspect.spans if span[1] <= len(text)]
            spans = dict(random.sample(nouns, min(len(nouns), 1 + len(text) // 150)) + marked + named)
            questions.append(Question(text, ontology, sorted(spans.items())))
    return questions


class Lessons:
    """`scale` multiplies the number of made-up texts."""

    def __init__(self, data: Path, scale: float = 1.0) -> None:
        self._corpora, self._written, self._scale = corpus_examples(data), list(written_examples()), scale
        everything = unlabelled_examples(data) + self._corpora + self._written
        self.real = list({example.text: example for example in everything}.values())
        self._variations = Variations(self.real, seed=0)
        reworded = [self._variations.reworded(example) for example in self._written]
        self.labelled = self._corpora + self._written + reworded + list(self._variations.word_lists_as_examples())
        # Aspect labels are the scarce ones, so the teacher sees them twice as often.
        self.labelled += [example for example in self._corpora + self._written if example.aspects]
        # Real hotel reviews are few, and matter most.
        self._hotels = [example.text for example in self._corpora if example.ontology == "hotel"]
        self.reading = [example.text for example in self.real] + 3 * self._hotels

    def _sources(self, ontology: str) -> list[str]:
        examples = self._corpora + 2 * self._written + self.real
        return [example.text for example in examples if example.ontology == ontology]

    def varied(self) -> list[Example]:
        """Texts for the teacher to label as they are."""
        examples = self.real + self.labelled
        for ontology, count in _VARIATIONS.items():
            sources = self._sources(ontology) + (4 * self._hotels if ontology == "hotel" else [])
            examples += self._variations.unlabelled(sources, ontology, int(count * self._scale))
        return examples

    def to_retell(self) -> list[Example]:
        """Texts for the masked-word model to change first."""
        reviews = [text for text in self._hotels if len(text) > 150]
        count, choices = int(_RETOLD * self._scale), Random(0).choices
        return [
            *self._variations.unlabelled(reviews, "hotel", count),
            *(Example(text, "hotel") for text in choices(reviews, k=count)),
            *(Example(text, "hotel") for text in choices(self._sources("hotel"), k=count)),
            *(Example(text, "shopping") for text in choices(self._sources("shopping"), k=count)),
        ]
