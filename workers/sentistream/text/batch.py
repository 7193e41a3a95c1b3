"""The written fields of a batch of messages, tokenised once for every pipeline."""

from collections.abc import Sequence

import numpy as np

from sentistream.messages import TEXT_FIELDS, Message, TextField
from sentistream.text.kernels import Ints
from sentistream.text.tokens import spans_between, tokenise


class Batch:
    """Message m has the tokens `spans[m]`, and one or more texts: from `first_text[m]` to the next message's."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self.texts: list[str] = []
        self.fields: list[TextField] = []
        first_text = [0]
        for message in messages:
            if message.text is not None and message.title is message.liked is message.disliked is None:
                self.texts.append(message.text)
                self.fields.append("text")
            else:
                for field in TEXT_FIELDS:
                    if (text := getattr(message, field)) is not None:
                        self.texts.append(text)
                        self.fields.append(field)
            first_text.append(len(self.texts))
        self.first_text: Ints = np.array(first_text, np.int32)
        self.tokens = tokenise(self.texts)
        self.spans = spans_between(self.tokens.first[self.first_text])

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
