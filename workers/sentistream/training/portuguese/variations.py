"""Makes more text from the little there is, by swapping words and splicing sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from sentistream.concepts.inflection import agreeing_forms, marked_forms, noun_forms, verb_forms
from sentistream.concepts.ontologies import Ontologies
from sentistream.portuguese.lexicon import read_lexicon
from sentistream.training.portuguese.examples import POLAR, Example, Judgement, mention_spans

_WORD = re.compile(r"(\w+)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s*(?=[^\W\d])")
_INFLECTIONS = {"adj": agreeing_forms, "noun": noun_forms, "verb": verb_forms}
_NEGATABLE = frozenset(
    ["é", "era", "eram", "são", "foi", "estava", "estavam", "tem", "tinha", "havia", "fica", "achei"]
)
_JOINTS = (", ", ", ", " e ", ", mas ", " mas ", ", porém ", " ", "\n", ", só que ", "; ")
_FRAMES = ("{term} {word}", "{term} muito {word}.", "Achei {term} {word}", "{term} era {word}.", "{term}: {word}!")


class Variations:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._random = Random(seed)
        self._ontologies = {name: Ontologies()[name] for name in ("hotel", "restaurant", "shopping")}
        counts = Counter(word for example in examples for word in _WORD.findall(example.text.lower()))
        # Words of one kind and ending can take each other's place without breaking agreement.
        self._scores: dict[str, tuple[str, int]] = {}
        alike: dict[tuple[str, int | None], list[str]] = defaultdict(list)
        for term, kind, score in read_lexicon():
            for form in _INFLECTIONS[kind](term) if kind in _INFLECTIONS and " " not in term else ():
                if score and form not in self._scores and (counts[form] or form == term or kind == "adj"):
                    shape = kind + (form[-2:] if kind == "verb" or form[-1] == "s" else form[-1])
                    self._scores[form] = shape, score
                    alike[shape, None].append(form)
                    alike[shape, 1 if score > 0 else -1].append(form)
        self._alike = {
            key: (forms, list(accumulate((counts[form] + 0.3) ** 0.6 for form in forms)))
            for key, forms in alike.items()
        }
        self._terms = {
            name: [term for concept in ontology.concepts for term in concept.terms]
            for name, ontology in self._ontologies.items()
        }

    def _swapped(self, text: str, chance: float, *, keep_sign: bool) -> str:
        pieces = _WORD.split(text)
        for at in range(1, len(pieces), 2):
            word = pieces[at].lower()
            if word in self._scores and self._random.random() < chance:
                shape, score = self._scores[word]
                if not keep_sign or abs(score) > 1:
                    forms, weights = self._alike[shape, (1 if score > 0 else -1) if keep_sign else None]
                    pieces[at] = self._random.choices(forms, cum_weights=weights)[0]
            elif not keep_sign and (word in _NEGATABLE or word == "não") and self._random.random() < chance / 4:
                pieces[at] = "" if word == "não" else "não " + word
        return "".join(pieces)

    def reworded(self, example: Example) -> Example:
        """Other opinion words of the same sign, so that the labels still hold. Aspects must be in order."""
        text, aspects, done = "", [], 0
        for aspect in example.aspects:
            ((start, end),) = aspect.spans
            text += self._swapped(example.text[done:start], 0.7, keep_sign=True)
            aspects.append(replace(aspect, weight=0.5, spans=[(len(text), len(text) + end - start)]))
            text, done = text + example.text[start:end], end
        text += self._swapped(example.text[done:], 0.7, keep_sign=True)
        return Example(text, example.ontology, example.whole and replace(example.whole, weight=0.5), aspects)

    def word_lists_as_examples(self) -> Iterator[Example]:
        """The lexicon, and the words that each ontology gives a sign, as labelled examples."""
        for term, kind, score in read_lexicon():
            word = self._random.choice(marked_forms(term))
            if kind == "adj" and score:
                yield self._framed(self._random.choice(self._terms["hotel"]), word, POLAR[score < 0], "hotel")
            if abs(score) > 1:
                yield Example(word, "hotel", Judgement((POLAR[score < 0],), weight=0.5))
        for name, ontology in self._ontologies.items():
            for concept in ontology.concepts:
                for label, words in zip(POLAR, (concept.positive, concept.negative), strict=True):
                    for word in words if concept.terms else ():
                        yield self._framed(self._random.choice(concept.terms[:2]), word, label, name)

    def _framed(self, term: str, word: str, label: str, ontology: str) -> Example:
        frame = self._random.choice(_FRAMES)
        start = frame.index("{term}")
        aspect = Judgement((label,), weight=0.5, spans=[(start, start + len(term))])
        return Example(frame.format(term=term, word=word), ontology, Judgement((label,), weight=0.3), [aspect])

    def unlabelled(self, texts: Sequence[str], ontology: str, count: int) -> Iterator[Example]:
        """New texts for the teacher to label: a third are whole texts reworded, and the rest are spliced."""
        found = mention_spans(texts, ontology)
        named = [text[start:end] for text, spans in zip(texts, found, strict=True) for start, end in spans]
        choose = self._random.choice

        def varied(number: int) -> str:
            text = texts[number]
            for start, end in reversed(found[number]):
                if self._random.random() < 0.25:
                    text = text[:start] + choose(choose([named, self._terms[ontology]])) + text[end:]
            return self._swapped(text, choose([0.1, 0.3, 0.6]), keep_sign=False)

        sentences: list[str] = []
        for _ in range(count):
            text = varied(self._random.randrange(len(texts)))
            sentences += _SENTENCE_END.split(text)
            if self._random.random() < 2 / 3:
                text = choose(sentences)
                for _ in range(choose([0, 0, 1, 1, 1, 2, 3])):
                    more = choose(sentences)
                    run_on = text.rstrip(".! ") + choose(_JOINTS) + more[:1].lower() + more[1:]
                    text = choose([run_on, f"{text} {more}"])
            if self._random.random() < 0.07:
                text = re.sub(r"[.,!]", " ", text.lower())
            yield Example(text.upper() if self._random.random() < 0.02 else text, ontology)
