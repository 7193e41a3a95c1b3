"""What a scorer is given, and what it gives back."""

from typing import NamedTuple

import numpy as np

from sentistream.concepts.ontology import Ontology
from sentistream.concepts.verdicts import Judged
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints
from sentistream.text.polarity import Verdicts
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import spans_between

_BOX_OF_FIELD = {"title": 0, "text": 0, "liked": 1, "disliked": -1}


class Reviews:
    """The messages of a batch that are in Portuguese and share an ontology.

    A passage is a message's title and text together, or one of its boxes. Every message has at least one.
    """

    def __init__(self, batch: Batch, chosen: Ints, ontology: Ontology) -> None:
        self.tokens, self.ontology, self.spans = batch.tokens, ontology, batch.spans[chosen]
        texts = batch.texts_of(chosen)
        self.text_spans = self.spans if len(texts) == len(chosen) else spans_between(self.tokens.first)[texts]
        self.sentences = sentence_bounds(self.tokens, texts)
        self.concepts = ontology.find_mentions(self.tokens, self.text_spans, self.sentences)
        # 1 for a liked box, -1 for a disliked one, and 0 for a title and text.
        boxes = [_BOX_OF_FIELD[batch.fields[text]] for text in texts.tolist()]
        self.boxes: Ints = np.array(boxes)
        self.has_boxes = any(boxes)
        self.passages, self.first_passage = self.spans, np.arange(len(chosen))
        if len(texts) > len(chosen):
            first_text = texts.searchsorted(batch.first_text[chosen])
            opens = self.boxes != 0
            opens[first_text] = True
            closes = np.append(opens[1:], True)
            self.passages = np.column_stack([self.text_spans[opens, 0], self.text_spans[closes, 1]])
            self.boxes, self.first_passage = self.boxes[opens], opens.cumsum()[first_text] - 1

    def passage_of(self, tokens: Ints) -> Ints:
        return self.passages[:, 1].searchsorted(tokens, "right")

    def message_of(self, tokens: Ints) -> Ints:
        return self.spans[:, 1].searchsorted(tokens, "right")


class Scores(NamedTuple):
    messages: Verdicts
    mentions: Judged
