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
# Users may ask about any term, so the student also learns nouns and names that no ontology has.
_LIKELY_NOUN = re.compile(r"(?:\b(?i:[dn]?[oa]s?|um|uma|est[ea]|ess[ea]|meu|minha|sem|com) |^|(?<=[.,] ))(\w{3,})")


class Question(NamedTuple):
    text: str
    ontology: str
    spans: list[Span]


class Lessons(NamedTuple):
    real_texts: list[str]
    labelled: list[Example]
    questions: list[Question]


def _questions(examples: Sequence[Example], ontology: str, random: Random) -> list[Question]:
    texts = [example.text[:_LONGEST_TEXT] for example in examples]
    questions = []
    for example, text, named in zip(examples, texts, mention_spans(texts, ontology), strict=True):
        nouns = [found.span(1) for found in _LIKELY_NOUN.finditer(text)]
        marked = [span for aspect in example.aspects for span in aspect.spans if span[1] <= len(text)]
        spans = dict(random.sample(nouns, min(len(nouns), 2)) + marked + named)
        questions.append(Question(text, ontology, sorted(spans.items())))
    return questions


def prepare_lessons(data: Path, scale: float = 1.0) -> Lessons:
    """`scale` multiplies the number of made-up texts."""
    corpora, written = corpus_examples(data), list(written_examples())
    real = list({example.text: example for example in unlabelled_examples(data) + corpora + written}.values())
    variations = Variations(real, seed=0)
    reworded = [variations.reworded(example) for example in written]
    taught = corpora + written + reworded + list(variations.word_lists_as_examples())
    # Aspect labels are the scarce ones, so the teacher sees them twice as often.
    labelled = taught + [example for example in corpora + written if example.aspects]

    random, questions = Random(0), []
    for ontology, count in _VARIATIONS.items():
        sources = [example.text for example in corpora + 2 * written if example.ontology == ontology]
        # Real hotel reviews are few, and matter most.
        sources += 4 * [example.text for example in corpora if example.ontology == ontology == "hotel"]
        sources += [example.text for example in real if example.ontology == ontology]
        examples = [example for example in real + labelled if example.ontology == ontology]
        examples += variations.unlabelled(sources, ontology, int(count * scale))
        questions += _questions(
            [example for example in examples if re.search(r"[^\W_]", example.text)], ontology, random
        )
    return Lessons([example.text for example in real], labelled, questions)
