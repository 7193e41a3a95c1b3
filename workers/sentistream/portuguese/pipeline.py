"""Scores Portuguese messages: finds the mentions, has a scorer judge them, and gathers them by concept and target."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from sentistream.errors import SentistreamError
from sentistream.portuguese.grouping import group_mentions
from sentistream.portuguese.ontologies import Ontologies
from sentistream.portuguese.ontology import Ontology
from sentistream.portuguese.pirpo import PirpoScorer
from sentistream.portuguese.reviews import Reviews, Scores
from sentistream.portuguese.scorer import DefaultScorer
from sentistream.results import Concept, Mention, Opinion, Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints
from sentistream.text.polarity import as_columns, as_sentiments
from sentistream.text.targets import as_mentions, find_targets, written_spans


class PortuguesePipeline:
    def __init__(
        self, models: ModelFolder, ontologies: Ontologies, scorer: str, lexicon: str | Path | None, window: int
    ) -> None:
        if scorer not in ("default", "pirpo"):
            raise SentistreamError("scorer must be default or pirpo")
        if lexicon and scorer != "pirpo":
            raise SentistreamError("a lexicon file is for the paper's method: choose the scorer pirpo as well")
        self._models, self._ontologies = models, ontologies
        self._pirpo = PirpoScorer(lexicon, window) if scorer == "pirpo" else None
        self.checksum = self._pirpo.checksum if self._pirpo else ""

    @cached_property
    def _scorer(self) -> DefaultScorer | PirpoScorer:
        return self._pirpo or DefaultScorer(*map(self._models.load, ("network", "portuguese", "concepts")))

    def score(self, batch: Batch, chosen: Ints, results: Sequence[Result]) -> None:
        """Set the sentiment, concepts and targets in the results of the chosen messages."""
        names = [result.ontology or self._ontologies.default for result in results]
        for name in set(names):
            among = [index for index, other in enumerate(names) if other == name]
            self._score_reviews(batch, chosen[among], self._ontologies[name], [results[index] for index in among])

    def _score_reviews(self, batch: Batch, chosen: Ints, ontology: Ontology, results: Sequence[Result]) -> None:
        reviews, concepts = Reviews(batch, chosen, ontology), ontology.concepts
        # A mention's owner is the number of a concept or, past those, of a target.
        found, asked = reviews.concepts, [target for result in results for target in result.targets]
        if asked:
            targets = find_targets(batch, chosen.tolist())
            targets[:, 0] += len(concepts)
            found = np.concatenate([found, targets])
            found = found[found[:, 1].argsort(kind="stable")]
        scores = self._scorer.score(reviews, found[:, 1:].copy())
        for result, sentiment in zip(results, as_sentiments(*scores.messages), strict=True):
            result.sentiment = sentiment
        if not len(found):
            return

        found = found[scores.mention_of_verdict]
        groups = group_mentions(found, reviews.spans, scores.mentions, len(concepts) + len(asked))
        members: list[list[Mention]] = [[] for _ in range(len(groups.owners))]
        for group, mention in zip(
            groups.of_mention.tolist(), _mentions(batch, reviews, found[:, 1:], scores), strict=True
        ):
            members[group].append(mention)
        for message, owner, label, score, confidence, mentions in zip(
            *groups.owners.T.tolist(), *as_columns(*groups.verdicts), members, strict=True
        ):
            if owner < len(concepts):
                concept = concepts[owner]
                results[message].concepts.append(Concept(concept.id, concept.path, label, score, confidence, mentions))
            else:
                target = asked[owner - len(concepts)]
                target.label, target.score, target.confidence, target.mentions = label, score, confidence, mentions


def _mentions(batch: Batch, reviews: Reviews, spans: Ints, scores: Scores) -> list[Mention]:
    _, words, starts, ends = written_spans(batch, scores.opinions[:, 1:3])
    opinions = list(map(Opinion, words, starts, ends, (scores.opinions[:, 3] != 0).tolist()))
    bounds = scores.opinions[:, 0].searchsorted(np.arange(len(spans) + 1)).tolist()
    behind = [opinions[low:high] for low, high in pairwise(bounds)]
    return as_mentions(batch, reviews.sentences, spans, as_columns(*scores.mentions), behind)
