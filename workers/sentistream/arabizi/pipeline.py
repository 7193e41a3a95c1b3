"""Scores the languages of a Maghrebi thread: Arabizi, Arabic and French."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sentistream.messages import Dialect
from sentistream.results import Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.features import Features, key_grams, letter_grams
from sentistream.text.kernels import Ints
from sentistream.text.linear import Linear, softmax
from sentistream.text.polarity import NEGATIVE, POSITIVE, as_sentiments
from sentistream.text.tokens import Tokens

BITS = (18, 17)


def sentiment_features(tokens: Tokens, spans: Ints) -> list[Features]:
    return [letter_grams(tokens, spans, 2, 5, BITS[0], accents=False), key_grams(tokens.key, spans, 2, BITS[1])]


class MaghrebiPipeline:
    def __init__(self, models: ModelFolder, words: str | Path | None) -> None:
        self._models = models
        self.checksum = ""  # Of the user's word list, for the results' fingerprint.

    @cached_property
    def _linear(self) -> Linear:
        return Linear.load(self._models.load("arabizi"))

    def score(self, batch: Batch, chosen: Ints, results: Sequence[Result], dialects: Sequence[Dialect]) -> None:
        """Set the sentiment, and for Arabizi the transliteration, in the results of the chosen messages."""
        chances = softmax(self._linear.logits(sentiment_features(batch.tokens, batch.spans[chosen])))
        leanings = chances[:, POSITIVE] - chances[:, NEGATIVE]
        for result, sentiment in zip(results, as_sentiments(chances.argmax(axis=1), leanings, chances.max(axis=1)), strict=True):
            result.sentiment = sentiment
