"""What a scorer is given, and what it gives back."""

from typing import NamedTuple

import numpy as np

from sentistream.opinions.grammar import Grammar
from sentistream.opinions.polarity import Verdicts
from sentistream.opinions.reading import Signs
from sentistream.opinions.verdicts import Judged
from sentistream.text.batch import Batch
from sentistream.text.kernels import Floats, Ints
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import spans_between

_BOX_OF_FIELD = {"title": 0, "text": 0, "liked": 1, "disliked": -1}


class Passages:
    """A batch whose messages share a language and an ontology.

    A passage is a message's title and text together, or one of its boxes. Every message has at least one.
    """

    concepts: Ints  # The ontology's mentions: rows of (concept, first token, one past the last).
    signs: Signs

    def __init__(self, batch: Batch, grammar: Grammar) -> None:
        self.tokens, self.grammar, self.messages = batch.tokens, grammar, batch.spans
        has_parts = len(batch.texts) > len(batch.messages)
        self.text_spans = spans_between(self.tokens.first) if has_parts else self.messages
        self.sentences = sentence_bounds(self.tokens, grammar.abbreviations)
        # 1 for a liked box, -1 for a disliked one, and 0 for a title and text.
        boxes = list(map(_BOX_OF_FIELD.__getitem__, batch.fields))
        self.boxes: Ints = np.array(boxes)
        self.has_boxes = any(boxes)
        self.spans, self.first_passage = self.messages, np.arange(len(self.messages))
        if has_parts:
            first_text = batch.first_text[:-1]
            opens = self.boxes != 0
            opens[first_text] = True
            closes = np.append(opens[1:], True)
            self.spans = np.column_stack([self.text_spans[opens, 0], self.text_spans[closes, 1]])
            self.boxes, self.first_passage = self.boxes[opens], opens.cumsum()[first_text] - 1

    def concept_rows(self, mentions: Ints) -> Ints:
        """Which mentions are the ontology's. The rest are targets, each after any concept that starts with it."""
        return mentions[:, 0].searchsorted(self.concepts[:, 1])

    def passage_of(self, tokens: Ints) -> Ints:
        return self.spans[:, 1].searchsorted(tokens, "right")

    def message_of(self, tokens: Ints) -> Ints:
        return self.messages[:, 1].searchsorted(tokens, "right")


class Scores(NamedTuple):
    messages: Verdicts
    mentions: Judged
    intents: Floats  # For each message, the probability of each.
