"""A linear model of words and word pairs, whose vote on a whole message is added to the network's."""

from collections.abc import Sequence

import numpy as np

from rebuild.reviews.examples import Example
from sentistream.concepts.ontologies import shipped_ontology
from sentistream.messages import Message
from sentistream.model_store import Model
from sentistream.nn.linear import Linear
from sentistream.results import LABELS
from sentistream.reviews.pipeline import ReviewPipeline
from sentistream.reviews.scorer import BITS, Encoder, word_features
from sentistream.text.batch import Batch
from sentistream.training.fitting.regression import fit_linear, rule_out

# Its share of the vote. It helps most in Portuguese, which has the most rated reviews to learn from.
_WEIGHTS = {"pt": 0.75, "en": 0.15, "es": 0.25, "fr": 0.25}
# Three stars are far more often mixed than neutral.
_LIKELIHOODS = (1, 1, 0.2, 1)


def fit_vote(pipeline: ReviewPipeline, network: Model, examples: Sequence[Example]) -> Linear:
    rows = [(example.text, one) for example in examples for one in example.wholes if one.labels[0] in LABELS]
    batch = Batch([Message(text=text) for text, _ in rows])
    passages = pipeline.passages(batch, shipped_ontology("hotel"))
    reading = Encoder(network).encode(passages, np.empty((0, 2), np.int32)).reading
    targets = np.array([np.isin(LABELS, one.labels) for _, one in rows]) * _LIKELIHOODS
    linear = fit_linear(
        word_features(passages, reading, passages.spans),
        [BITS],
        targets / targets.sum(axis=1, keepdims=True),
        penalty=0.25,
        row_weights=np.array([one.weight for _, one in rows]),
        offsets=rule_out(np.array([np.isin(LABELS, one.possible) for _, one in rows])),
    )
    weight = _WEIGHTS[examples[0].language]
    return Linear(linear.tables, weight * linear.scales, weight * linear.bias)
