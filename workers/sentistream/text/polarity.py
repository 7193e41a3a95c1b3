"""From probabilities to the labels, scores and confidences of results."""

import numpy as np

from sentistream.results import LABELS, Sentiment
from sentistream.text.kernels import Floats, Ints

POSITIVE, NEGATIVE, NEUTRAL, MIXED = range(len(LABELS))


def signed_scores(labels: Ints, leanings: Floats) -> Floats:
    """Leanings to three places. A score is never 0, and never has the sign opposite to its label."""
    negative = (labels == NEGATIVE) | ((leanings < 0) & (labels != POSITIVE))
    sizes = np.maximum(np.rint(np.where(negative, -leanings, leanings) * 1000), 1) / 1000
    return np.where(negative, -sizes, sizes)


def as_sentiments(labels: Ints, leanings: Floats, confidences: Floats) -> list[Sentiment]:
    """Labels index LABELS. A leaning runs from -1 to 1."""
    names = [LABELS[label] for label in labels.tolist()]
    return list(map(Sentiment, names, signed_scores(labels, leanings).tolist(), confidences.round(3).tolist()))
