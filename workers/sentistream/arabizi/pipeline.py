"""Scores the languages of a Maghrebi thread: Arabizi, Arabic and French."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sentistream.arabizi.boxes import field_chances
from sentistream.arabizi.classifier import Classifier, Views
from sentistream.arabizi.clauses import clauses_of, opinions_in
from sentistream.arabizi.opinions import blank_reading
from sentistream.arabizi.transliteration.transliterator import Transliterator
from sentistream.concepts.assembly import Mentions
from sentistream.concepts.ontology import Ontology
from sentistream.concepts.verdicts import AS_THEY_ARE, Judged, judge_mentions, judge_messages
from sentistream.messages import Dialect
from sentistream.results import Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.kernels import Floats, Ints
from sentistream.text.polarity import as_sentiments, together
from sentistream.text.sentences import sentence_bounds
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

    def score(
        self, batch: Batch, chosen: Ints, results: Sequence[Result], ontology: Ontology, dialects: Sequence[Dialect]
    ) -> None:
        """Set the sentiment, concepts, targets and Arabizi's transliteration in the results of the chosen messages."""
        views, spans = self._transliterate(batch, chosen, results, dialects), batch.spans[chosen]
        classifier = self._classifier
        if isinstance(classifier, Classifier):
            reading = classifier.read(views, spans)
            chances = classifier.probabilities(views, spans, reading)
            if boxed := [row for row, one in enumerate(results) if one.liked is not None or one.disliked is not None]:
                texts = batch.texts_of(chosen[boxed])
                parts = _in_their_fields(classifier, batch, views, spans_between(batch.tokens.first)[texts], texts)
                chances[boxed] = together(parts, texts.searchsorted(batch.first_text[chosen[boxed]]))
        else:
            first = batch.first_text.tolist()
            written = ("\n".join(batch.texts[first[index] : first[index + 1]]) for index in chosen.tolist())
            chances = classifier.probabilities(
                [one.transliteration or text for one, text in zip(results, written, strict=True)]
            )
            reading = blank_reading(batch.tokens, spans)

        sentences = sentence_bounds(batch.tokens, batch.texts_of(chosen))
        concepts = ontology.find_maghrebi_mentions(*views, spans, sentences)
        mentions = Mentions(batch, chosen, results, ontology, concepts)
        firsts, labels = mentions.spans[:, 0].copy(), chosen[:0]
        if len(firsts):
            clauses = clauses_of(batch.tokens.kind, sentences, reading, mentions.spans)
            verdicts, which = judge_mentions(self._clause_chances(batch, views, clauses, spans, chances), AS_THEY_ARE)
            firsts, labels = firsts[which], verdicts.labels
            mentions.put_in_results(Judged(verdicts, which, opinions_in(reading, clauses[which], labels)), sentences)
        wholes = judge_messages(chances, spans, concepts, firsts, labels, AS_THEY_ARE)
        for result, sentiment in zip(results, as_sentiments(*wholes), strict=True):
            result.sentiment = sentiment

    def _clause_chances(self, batch: Batch, views: Views, clauses: Ints, spans: Ints, wholes: Floats) -> Floats:
        """A clause that is its whole message has that message's chances, as does any for the paper's classifier."""
        messages = spans[:, 1].searchsorted(clauses[:, 0], "right")
        chances, partial = wholes[messages], (clauses != spans[messages]).any(axis=1)
        if isinstance(self._classifier, Classifier) and partial.any():
            texts = batch.tokens.first.searchsorted(clauses[partial, 0], "right") - 1
            chances[partial] = _in_their_fields(self._classifier, batch, views, clauses[partial], texts)
        return chances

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


def _in_their_fields(classifier: Classifier, batch: Batch, views: Views, spans: Ints, texts: Ints) -> Floats:
    """The chances for spans of these texts, where a liked or a disliked box counts as its heading says."""
    reading = classifier.read(views, spans)
    parts = classifier.probabilities(views, spans, reading)
    for row, (text, (begin, end)) in enumerate(zip(texts.tolist(), spans.tolist(), strict=True)):
        kinds, roles = batch.tokens.kind[begin:end], reading.roles[begin:end]
        parts[row] = field_chances(batch.fields[text], kinds, roles, parts[row])
    return parts
