"""Fits what sits on top of the network: the models "portuguese", for messages, and "concepts", for mentions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentistream.concepts.ontology import Ontology
from sentistream.concepts.targets import find_targets
from sentistream.errors import SentistreamError
from sentistream.messages import Message
from sentistream.portuguese.reviews import Reviews
from sentistream.portuguese.scorer import BITS, Adjustment, Listener, windows, word_features
from sentistream.results import LABELS
from sentistream.store import Model
from sentistream.text.batch import Batch
from sentistream.text.features import Features
from sentistream.text.kernels import Floats, Ints
from sentistream.training.regression import fit_linear, rule_out

_PENALTY = 0.02
_WORDS_ALONE = {"network_weight": 0.0, "bias": [0.0] * len(LABELS), "calibration": [1.0, 0.0]}


class Observed(NamedTuple):
    """What an adjustment is given for each message or mention, and the row that it came from."""

    features: list[Features]
    network_logits: Floats
    rows: Ints


def observe_messages(listener: Listener, ontology: Ontology, texts: Sequence[str]) -> Observed:
    reviews = Reviews(Batch([Message(text=text) for text in texts]), np.arange(len(texts)), ontology)
    reading, outputs = listener.hear(reviews, np.empty((0, 2), np.int32))
    return Observed(word_features(reviews, reading, reviews.passages), outputs.passage_logits, np.arange(len(texts)))


def observe_mentions(listener: Listener, ontology: Ontology, texts: Sequence[str], targets: Sequence[str]) -> Observed:
    batch = Batch([Message(text=text, targets=[target]) for text, target in zip(texts, targets, strict=True)])
    reviews, found = Reviews(batch, np.arange(len(texts)), ontology), find_targets(batch, range(len(texts)))
    if not len(found):
        raise SentistreamError("no row's target occurs in its text")
    mentions = np.ascontiguousarray(found[:, 1:])
    reading, outputs = listener.hear(reviews, mentions)
    near = windows(reviews, mentions)
    return Observed(word_features(reviews, reading, near), outputs.mention_logits, found[:, 0])


def train_adjustment(observed: Observed, labels: Sequence[str], base: Model | None) -> Model:
    """A correction to the base and its network or, with no base, a model of the words alone."""
    targets = np.array([[label == other for other in LABELS] for label in labels], float)[observed.rows]
    if base is None:
        return Model(_WORDS_ALONE, fit_linear(observed.features, [BITS], targets, penalty=_PENALTY).arrays())
    earlier = Adjustment(base)
    # Rows that are all positive or negative say nothing against neutral or mixed.
    possible = targets.any(axis=0) | np.isin(LABELS, ("positive", "negative"))
    offsets = earlier.network_part(observed.network_logits) + rule_out(possible)
    linear = fit_linear(observed.features, [BITS], targets, penalty=_PENALTY, offsets=offsets, base=earlier.linear)
    return Model(base.settings, linear.arrays())
