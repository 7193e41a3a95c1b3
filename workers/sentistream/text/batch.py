"""The written fields of a batch of messages, tokenised once for every pipeline."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from typing import Self

import numpy as np

from sentistream.messages import TEXT_FIELDS, Message, TextField
from sentistream.text.kernels import Ints
from sentistream.text.selection import tokens_of
from sentistream.text.tokens import spans_between, tokenise
from sentistream.text.web import Splitter, as_meant, needing_rewriting


class Batch:
    """Message m has the tokens `spans[m]`, and one or more texts: from `first_text[m]` to the next message's."""

    def __init__(self, messages: Sequence[Message], split: Splitter = lambda _: ()) -> None:
        self.messages = messages
        self.texts: list[str] = [
            one.text for one in messages if one.text is not None and one.title is one.liked is one.disliked is None
        ]
        self.fields: list[TextField] = ["text"] * len(messages)
        self.first_text: Ints = np.arange(len(messages) + 1, dtype=np.int32)
        if len(self.texts) < len(messages):
            self._list_all_fields()
        read = self.texts.copy()
        for at in needing_rewriting(read):
            read[at] = as_meant(read[at], split, messages[bisect_right(self.first_text, at) - 1].targets)
        self.tokens = tokenise(read)
        self.spans = spans_between(self.tokens.first[self.first_text])

    def _list_all_fields(self) -> None:
        self.texts, self.fields, ends = [], [], []
        for message in self.messages:
            for field in TEXT_FIELDS:
                if (text := getattr(message, field)) is not None:
                    self.texts.append(text)
                    self.fields.append(field)
            ends.append(len(self.texts))
        self.first_text[1:] = ends

    def of(self, chosen: Sequence[int]) -> Self:
        """The batch of some of its messages, whose numbers must rise."""
        if len(chosen) == len(self.messages):
            return self
        part, numbers = copy(self), np.array(chosen, np.int64)
        texts = self.texts_of(numbers)
        part.messages = [self.messages[at] for at in chosen]
        part.texts, part.fields = [self.texts[at] for at in texts.tolist()], [self.fields[at] for at in texts.tolist()]
        part.first_text = np.append(texts.searchsorted(self.first_text[numbers]), len(texts)).astype(np.int32)
        part.tokens = tokens_of(self.tokens, texts)
        part.spans = spans_between(part.tokens.first[part.first_text])
        return part

    def texts_of(self, chosen: Ints) -> Ints:
        """The numbers of the texts of some messages, in order."""
        if len(self.texts) == len(self.messages):
            return chosen
        return ranges(self.first_text[chosen], self.first_text[chosen + 1])


def ranges(starts: Ints, stops: Ints) -> Ints:
    """All the numbers from each start up to its stop, in one array."""
    lengths = stops - starts
    ends = lengths.cumsum()
    return np.asarray(np.arange(ends[-1] if len(ends) else 0) + (stops - ends).repeat(lengths))
