"""Scores a message by the model-written scores of its emoji."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256

import numpy as np

from sentistream.concepts.ontology import Ontology
from sentistream.languages.language import Language, PipelineSettings
from sentistream.nn.linear import softmax
from sentistream.opinions.intent import as_intents, intents_of_labels
from sentistream.opinions.polarity import MIXED, NEGATIVE, NEUTRAL, POSITIVE, as_sentiments
from sentistream.results import LABELS, Result
from sentistream.text.batch import Batch
from sentistream.text.hashing import MISSING
from sentistream.text.kernels import Ints, kernel
from sentistream.text.phrases import match_phrases, phrase_table

_STRONGEST = 3
_NEUTRAL_LOGIT = 0.9


@kernel
def _strongest(numbers: Ints, spans: Ints, found: Ints) -> None:
    """The strongest emoji of each sign. Repeating one adds nothing."""
    for row in range(len(spans)):
        for token in range(spans[row, 0], spans[row, 1]):
            score = 0 if numbers[token] == MISSING else int(numbers[token]) - _STRONGEST
            side = POSITIVE if score > 0 else NEGATIVE
            found[row, side] = max(int(found[row, side]), abs(score))


class EmojiPipeline:
    def __init__(self, language: Language, settings: PipelineSettings) -> None:
        self._lexicon = (language.data / "lexicon.tsv").read_text("utf-8")
        self.checksum = sha256(self._lexicon.encode()).hexdigest()

    @cached_property
    def _table(self) -> Ints:
        rows = [line.split("\t") for line in self._lexicon.splitlines()[1:]]
        return phrase_table([term for term, _, _ in rows], np.array([int(score) + _STRONGEST for _, _, score in rows]))

    def score(self, batch: Batch, results: Sequence[Result], ontology: Ontology) -> None:
        spans, found = batch.spans, np.zeros((len(results), 2), np.int64)
        _strongest(match_phrases(self._table, batch.tokens, spans)[0], spans, found)
        good, bad, logits = found[:, POSITIVE], found[:, NEGATIVE], np.empty((len(results), len(LABELS)))
        # A weak emoji beside a strong one of the other sign is irony, not a second opinion: 😡😂.
        logits[:, POSITIVE], logits[:, NEGATIVE] = 1.5 * good - 1.25 * bad, 1.5 * bad - good
        logits[:, NEUTRAL], logits[:, MIXED] = _NEUTRAL_LOGIT, 3.0 * (np.minimum(good, bad) - 1)
        probabilities = softmax(logits)
        labels, scores = probabilities.argmax(axis=1), probabilities[:, POSITIVE] - probabilities[:, NEGATIVE]
        sentiments = as_sentiments(labels, np.where(labels < NEUTRAL, scores, scores / 2), probabilities.max(axis=1))
        intents = as_intents(intents_of_labels(probabilities), labels)
        for result, sentiment, intent in zip(results, sentiments, intents, strict=True):
            result.sentiment, result.intent = sentiment, intent
