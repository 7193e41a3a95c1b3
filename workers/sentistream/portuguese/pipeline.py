"""Scores Portuguese messages: finds the mentions and has a scorer judge them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sentistream.concepts.assembly import Mentions
from sentistream.concepts.ontology import Ontology
from sentistream.errors import SentistreamError
from sentistream.portuguese.pirpo import PirpoScorer
from sentistream.portuguese.reviews import Reviews
from sentistream.portuguese.scorer import DefaultScorer
from sentistream.results import Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints
from sentistream.text.polarity import as_sentiments


class PortuguesePipeline:
    def __init__(self, models: ModelFolder, scorer: str, lexicon: str | Path | None, window: int) -> None:
        if scorer not in ("default", "pirpo"):
            raise SentistreamError("scorer must be default or pirpo")
        if lexicon and scorer != "pirpo":
            raise SentistreamError("a lexicon file is for the paper's method: choose the scorer pirpo as well")
        self._models = models
        self._pirpo = PirpoScorer(lexicon, window) if scorer == "pirpo" else None
        self.checksum = self._pirpo.checksum if self._pirpo else ""

    @cached_property
    def _scorer(self) -> DefaultScorer | PirpoScorer:
        return self._pirpo or DefaultScorer(*map(self._models.load, ("network", "portuguese", "concepts")))

    def score(self, batch: Batch, chosen: Ints, results: Sequence[Result], ontology: Ontology) -> None:
        """Set the sentiment, concepts and targets in the results of the chosen messages."""
        reviews = Reviews(batch, chosen, ontology)
        mentions = Mentions(batch, chosen, results, ontology, reviews.concepts)
        scores = self._scorer.score(reviews, mentions.spans)
        for result, sentiment in zip(results, as_sentiments(*scores.messages), strict=True):
            result.sentiment = sentiment
        if len(mentions.spans):
            mentions.put_in_results(scores.mentions, reviews.sentences)
