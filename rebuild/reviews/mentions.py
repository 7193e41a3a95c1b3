"""The spans of a text that the student learns to judge, besides those that are labelled."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from rebuild.reviews.encoding import passages_by_kind
from rebuild.reviews.examples import Example, Judgement, Span
from sentistream.messages import Message
from sentistream.opinions.lexicon import PLAIN, compile_lexicon
from sentistream.opinions.reading import reading_of
from sentistream.results import LABELS
from sentistream.text.batch import Batch
from sentistream.text.hashing import build_table
from sentistream.text.phrases import match_phrases

_LIKELY_NOUN = re.compile(
    r"\b(?:[dn]?[oa]s?|uma?|meu|minha|the|an?|my|our|their|el|l[ae]s?|los|una?|une|mi|du|des|mon|notre) (\w{3,})",
    re.IGNORECASE,
)
# Annotators skip some opinions, so a mention without a label is only probably neutral.
_UNMARKED_WEIGHT = 0.6


def _concept_spans(examples: Sequence[Example]) -> list[dict[Span, bool]]:
    """Where each text names a concept, and whether it does so with an opinion word."""
    batch, lexicons = Batch([Message(text=example.text) for example in examples]), {}
    found = [dict[Span, bool]() for _ in examples]
    for language, chosen, passages in passages_by_kind(examples, batch):
        tokens = passages.tokens
        if language not in lexicons:
            lexicons[language] = build_table(*compile_lexicon(passages.grammar))
        roles = reading_of(*match_phrases(lexicons[language], tokens, passages.messages), passages.messages).role
        _, begins, ends = passages.concepts.T
        owners, judging = (
            chosen[passages.message_of(begins)],
            (roles[begins] != PLAIN) | (roles[ends - 1] != PLAIN),
        )
        for owner, start, end, judges in np.column_stack(
            [owners, tokens.start[begins], tokens.end[ends - 1], judging]
        ).tolist():
            found[owner][start, end] = bool(judges)
    return found


def _marks_every_opinion(example: Example) -> bool:
    """In Portuguese, the corpora that have no mixed label annotate only some terms."""
    return any(example.language != "pt" or aspect.possible == LABELS for aspect in example.aspects)


def with_unmarked_mentions(examples: Sequence[Example]) -> Iterator[Example]:
    """In "o quarto do hotel era sujo" nothing is said of the hotel, and only the lack of a label shows that."""
    for example, found in zip(examples, _concept_spans(examples), strict=True):
        marked = [span for aspect in example.aspects for span in aspect.spans]
        unmarked = [
            Judgement(("neutral",), LABELS, _UNMARKED_WEIGHT, [span])
            for span, judges in (found.items() if _marks_every_opinion(example) else ())
            if not judges and not any(start < span[1] and span[0] < end for start, end in marked)
        ]
        yield replace(example, aspects=example.aspects + unmarked)


def spans_to_ask(examples: Sequence[Example], longest: Sequence[int]) -> Iterator[list[Span]]:
    """For the teacher: each text's concepts, and a few other likely nouns, since users may ask about any term."""
    random = Random(0)
    for example, found, limit in zip(examples, _concept_spans(examples), longest, strict=True):
        spans = {start: end for (start, end), judges in found.items() if judges or not _marks_every_opinion(example)}
        nouns = list(_LIKELY_NOUN.finditer(example.text))
        for noun in random.sample(nouns, min(len(nouns), 1 + len(example.text) // 200)):
            # Half of them with their article, as people give targets.
            if noun.span(1) not in found:
                spans.setdefault(noun.start(random.randrange(2)), noun.end())
        yield sorted(span for span in spans.items() if span[1] <= limit)
