"""Scores Portuguese messages: finds the mentions, has a scorer judge them, and gathers them by concept and target."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from sentistream.errors import SentistreamError
from sentistream.portuguese.ontologies import Ontologies
from sentistream.portuguese.pirpo import PirpoScorer
from sentistream.portuguese.reviews import Reviews, Scores
from sentistream.portuguese.scorer import DefaultScorer
from sentistream.results import LABELS, Concept, Label, Mention, Opinion, Result
from sentistream.store import ModelFolder
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints
from sentistream.text.polarity import as_sentiments, signed_scores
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
            reviews = Reviews(batch, chosen[among], self._ontologies[name])
            self._score_reviews(
                batch, reviews, find_targets(batch, chosen[among].tolist()), [results[at] for at in among]
            )

    def _score_reviews(self, batch: Batch, reviews: Reviews, targets: Ints, results: Sequence[Result]) -> None:
        # A mention's owner is its concept's number, or -1 - n for the n-th target.
        found = reviews.concepts
        if len(targets):
            targets[:, 0] = -1 - targets[:, 0]
            found = np.concatenate([found, targets])
            found = found[found[:, 1].argsort(kind="stable")]
        scores = self._scorer.score(reviews, np.ascontiguousarray(found[:, 1:]))
        for result, sentiment in zip(results, as_sentiments(*scores.messages), strict=True):
            result.sentiment = sentiment
        if not len(found):
            return

        found = found[scores.mention_of_verdict]
        mentions = _mentions(batch, reviews, found[:, 1:], scores)
        groups: dict[tuple[int, int], list[Mention]] = {}
        owners = zip(reviews.message_of(found[:, 1]).tolist(), found[:, 0].tolist(), strict=True)
        for owner, mention in zip(owners, mentions, strict=True):
            groups.setdefault(owner, []).append(mention)
        asked = [target for result in results for target in result.targets]
        for (message, owner), group in groups.items():
            first = group[0]
            label, score, confidence = (
                (first.label, first.score, first.confidence) if len(group) == 1 else _sum_up(group)
            )
            if owner >= 0:
                concept = reviews.ontology.concepts[owner]
                results[message].concepts.append(Concept(concept.id, concept.path, label, score, confidence, group))
            else:
                target = asked[-1 - owner]
                target.label, target.score, target.confidence, target.mentions = label, score, confidence, group


def _mentions(batch: Batch, reviews: Reviews, spans: Ints, scores: Scores) -> list[Mention]:
    _, words, starts, ends = written_spans(batch, scores.opinions[:, 1:3])
    opinions = list(map(Opinion, words, starts, ends, (scores.opinions[:, 3] != 0).tolist()))
    bounds = scores.opinions[:, 0].searchsorted(np.arange(len(spans) + 1)).tolist()
    labels, leanings, confidences = scores.mentions
    names = [LABELS[label] for label in labels.tolist()]
    verdicts = names, signed_scores(labels, leanings).tolist(), confidences.round(3).tolist()
    return as_mentions(
        batch, reviews.sentences, spans, verdicts, [opinions[low:high] for low, high in pairwise(bounds)]
    )


def _sum_up(mentions: Sequence[Mention]) -> tuple[Label, float, float]:
    """Mixed if the mentions disagree. Otherwise one opinion is enough, whatever neutral mentions stand beside it."""
    polar = [mention for mention in mentions if mention.label != "neutral"]
    counted = polar or mentions
    total = sum([mention.score for mention in counted])
    score = round(total / len(counted), 3) or (0.001 if total > 0 else -0.001)
    if not polar:
        return "neutral", score, min([mention.confidence for mention in mentions])
    surest: dict[Label, float] = {}
    for mention in polar:
        surest[mention.label] = max(surest.get(mention.label, 0), mention.confidence)
    return "mixed" if len(surest) == 2 else polar[0].label, score, min(surest.values())
