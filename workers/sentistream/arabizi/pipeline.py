"""Scores the languages of a Maghrebi thread: Arabizi, Arabic and French."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sentistream.arabizi.boxes import field_chances
from sentistream.arabizi.classifier import Classifier, Views
from sentistream.arabizi.transliteration.transliterator import Transliterator
from sentistream.messages import Dialect
from sentistream.results import Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.kernels import Floats, Ints
from sentistream.text.polarity import NEGATIVE, POSITIVE, as_sentiments, together
from sentistream.text.tokens import spans_between

if TYPE_CHECKING:
    from sentistream.arabizi.paper.classifier import Doc2VecClassifier


class MaghrebiPipeline:
    def __init__(self, models: ModelFolder, words: str | Path | None) -> None:
        self._models, self._words = models, words
        # Of the user's word list, for the results' fingerprint. Reading the list now also reports a bad one at once.
        self.checksum = "" if words is None else self._transliterator.checksum

    @cached_property
    def _transliterator(self) -> Transliterator:
        return Transliterator(self._models.load("transliteration"), self._words)

    @cached_property
    def _classifier(self) -> "Classifier | Doc2VecClassifier":
        model = self._models.load("arabizi")
        if model.settings["kind"] != "doc2vec":
            return Classifier(model)
        from sentistream.arabizi.paper.classifier import Doc2VecClassifier

        return Doc2VecClassifier(model)

    def score(self, batch: Batch, chosen: Ints, results: Sequence[Result], dialects: Sequence[Dialect]) -> None:
        """Set the sentiment, and for Arabizi the transliteration, in the results of the chosen messages."""
        views = self._transliterate(batch, chosen, results, dialects)
        classifier = self._classifier
        if isinstance(classifier, Classifier):
            spans = batch.spans[chosen]
            chances = classifier.probabilities(views, spans, classifier.read(views, spans))
            if boxed := [row for row, one in enumerate(results) if one.liked is not None or one.disliked is not None]:
                chances[boxed] = _with_boxes(classifier, batch, views, chosen[boxed])
        else:
            first = batch.first_text.tolist()
            written = ("\n".join(batch.texts[first[index] : first[index + 1]]) for index in chosen.tolist())
            texts = [result.transliteration or text for result, text in zip(results, written, strict=True)]
            chances = classifier.probabilities(texts)
        leanings = chances[:, POSITIVE] - chances[:, NEGATIVE]
        sentiments = as_sentiments(chances.argmax(axis=1), leanings, chances.max(axis=1))
        for result, sentiment in zip(results, sentiments, strict=True):
            result.sentiment = sentiment

    def _transliterate(
        self, batch: Batch, chosen: Ints, results: Sequence[Result], dialects: Sequence[Dialect]
    ) -> Views:
        rows = [row for row, result in enumerate(results) if result.pipeline == "arabizi"]
        if not rows:
            return Views(batch.tokens, batch.tokens)
        messages = chosen[rows]
        if len(batch.texts) == len(batch.messages):
            texts, counts = messages, [1] * len(rows)
        else:
            texts, counts = batch.texts_of(messages), np.diff(batch.first_text)[messages].tolist()
        text_dialects = [dialects[row] for row, count in zip(rows, counts, strict=True) for _ in range(count)]
        done = self._transliterator.transliterate(batch.texts, batch.tokens, texts, text_dialects)
        lines = iter(done.texts)
        for row, count in zip(rows, counts, strict=True):
            results[row].transliteration = next(lines) if count == 1 else "\n".join(islice(lines, count))
        return Views(batch.tokens, done.tokens)


def _with_boxes(classifier: Classifier, batch: Batch, views: Views, messages: Ints) -> Floats:
    """The chances for messages that have a liked or a disliked box, from each of their fields apart."""
    texts = batch.texts_of(messages)
    spans = spans_between(batch.tokens.first)[texts]
    reading = classifier.read(views, spans)
    parts = classifier.probabilities(views, spans, reading)
    for row, (text, (begin, end)) in enumerate(zip(texts.tolist(), spans.tolist(), strict=True)):
        kinds, roles = batch.tokens.kind[begin:end], reading.roles[begin:end]
        parts[row] = field_chances(batch.fields[text], kinds, roles, parts[row])
    return together(parts, texts.searchsorted(batch.first_text[messages]))
