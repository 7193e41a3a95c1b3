"""Fits what sits on top of the network: a language's adjustment for messages, and the one for mentions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat

import numpy as np

from sentistream.analyzer import Analyzer
from sentistream.concepts.targets import find_targets
from sentistream.errors import InvalidMessage, SentistreamError
from sentistream.messages import MAX_TARGET_LENGTH, Message
from sentistream.model_store import Model
from sentistream.opinions.passages import Passages
from sentistream.results import LABELS
from sentistream.reviews.pipeline import ReviewPipeline
from sentistream.reviews.scorer import BITS, Adjustment, Encoded, windows, word_features
from sentistream.text.batch import Batch
from sentistream.text.features import Features
from sentistream.text.kernels import Floats, Ints
from sentistream.training.evaluation import results_for, sentiment_report
from sentistream.training.fitting.regression import fit_linear, rule_out
from sentistream.training.labelled import Labelled, Values, checked_label, checked_text
from sentistream.training.trainer import Report, Trainer

_PENALTY = 0.02
_WORDS_ALONE = {"network_weight": 0.0, "bias": [0.0] * len(LABELS), "calibration": [1.0, 0.0], "trained": True}


def _fit_adjustment(features: list[Features], logits: Floats, rows: Sequence[Labelled], base: Model | None) -> Model:
    """A correction to the base and its network or, with no base, a model of the words alone."""
    targets = np.array([[row.label == label for label in LABELS] for row in rows], float)
    if base is None:
        return Model(_WORDS_ALONE, fit_linear(features, [BITS], targets, penalty=_PENALTY).arrays())
    earlier = Adjustment(base)
    # Rows that are all positive or negative say nothing against neutral or mixed.
    possible = targets.any(axis=0) | np.isin(LABELS, ("positive", "negative")) | any(row.is_exported for row in rows)
    offsets = earlier.network_part(logits) + rule_out(possible)
    linear = fit_linear(features, [BITS], targets, penalty=_PENALTY, offsets=offsets, base=earlier.linear)
    return replace(base, settings=base.settings | {"trained": True}, arrays=linear.arrays())


class MessageTrainer(Trainer):
    def read_row(self, values: Values) -> list[Labelled]:
        return [Labelled(checked_text(values["text"]), checked_label(values["label"]))]

    def _encode(self, batch: Batch, mentions: Ints, analyzer: Analyzer) -> tuple[Passages, Encoded]:
        pipeline, ontology = (
            ReviewPipeline(self.language, analyzer.settings),
            analyzer.ontologies.chosen(None, self.language.ontologies),
        )
        passages = pipeline.passages(batch, ontology)
        return passages, pipeline.network.encoder.encode(passages, mentions)

    def fit(self, rows: Sequence[Labelled], analyzer: Analyzer, base: Model | None) -> Model:
        batch = Batch([Message(text=row.text) for row in rows])
        passages, (reading, outputs) = self._encode(batch, np.empty((0, 2), np.int32), analyzer)
        features = word_features(passages, reading, passages.spans)
        return _fit_adjustment(features, outputs.passage_logits[:, : len(LABELS)], rows, base)

    def evaluate(self, rows: Sequence[Labelled], analyzer: Analyzer) -> Report:
        return sentiment_report(rows, results_for(analyzer, rows, repeat(self.language.tag)))


class MentionTrainer(MessageTrainer):
    required, optional = ("text",), ("target", "label", "aspects")

    def read_row(self, values: Values) -> list[Labelled]:
        text, aspects = checked_text(values["text"]), values.get("aspects", [values])
        if not isinstance(aspects, list) or not all(isinstance(aspect, dict) for aspect in aspects):
            raise InvalidMessage("aspects must be a list of objects, each with a term and a label")
        terms = [checked_text(one.get("term", one.get("target")), "target", MAX_TARGET_LENGTH) for one in aspects]
        return [Labelled(text, checked_label(one.get("label")), term) for one, term in zip(aspects, terms, strict=True)]

    def fit(self, rows: Sequence[Labelled], analyzer: Analyzer, base: Model | None) -> Model:
        batch = Batch([Message(text=row.text, targets=[row.target]) for row in rows])
        found = find_targets(batch)
        if not len(found):
            raise SentistreamError("no row's target occurs in its text")
        mentions = np.ascontiguousarray(found[:, 1:])
        passages, (reading, outputs) = self._encode(batch, mentions, analyzer)
        features = word_features(passages, reading, windows(passages, mentions))
        return _fit_adjustment(features, outputs.mention_logits, [rows[at] for at in found[:, 0]], base)

    def about(self, concept: str, rows: Sequence[Labelled], analyzer: Analyzer) -> list[Labelled]:
        named = results_for(analyzer, [Labelled(row.target, "") for row in rows], repeat(self.language.tag))
        about = [row for row, one in zip(rows, named, strict=True) if any(concept in c.path for c in one.concepts)]
        if not about:
            raise SentistreamError(f"no row has a target that names the concept '{concept}'")
        return about
