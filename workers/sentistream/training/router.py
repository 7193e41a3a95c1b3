"""Trains the router."""

from pathlib import Path

import numpy as np

from sentistream.routing.router import BITS, routing_features
from sentistream.store import Model
from sentistream.text.tokens import spans_between, tokenise
from sentistream.training.corpora import read_corpus
from sentistream.training.regression import fit_linear

_TAGS = {"arabizi": "ar-Latn", "other": "en"}


def build_router(data: Path) -> Model:
    rows = read_corpus(data, "routing/messages.train")[::4]
    languages, labels = np.unique([_TAGS.get(row["lang"], row["lang"]) for row in rows], return_inverse=True)
    tokens = tokenise([row["text"] for row in rows])
    features = routing_features(tokens, spans_between(tokens.first))
    linear = fit_linear(features, BITS, np.eye(len(languages))[labels], penalty=0.05)
    return Model({"languages": languages.tolist()}, linear.arrays())
