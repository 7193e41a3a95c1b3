"""Sets the shipped adjustments: a bias chosen on the dev splits, and confidences calibrated on them."""

from pathlib import Path

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from sentistream.analyzer import Analyzer
from sentistream.store import Model, save_model
from sentistream.training.corpora import read_corpus
from sentistream.training.evaluation import label_among, results_for
from sentistream.training.labelled import Labelled

# The corpora are mostly positive, which leaves the network slow to say neutral or mixed.
_BIASES = {"portuguese": [0, 0, 0.3, 0.3], "concepts": [0, 0, 0.5, 0]}
_CORPORA = {
    "portuguese": ("pt-sentiment/b2w-products", "pt-sentiment/umsab-tweets", "pt-sentiment/repro-products"),
    "concepts": ("pt-aspects/absapt-hotels", "pt-aspects/mabsa-hotels-translated", "pt-aspects/reli-books"),
}


def _adjustment(name: str, calibration: list[float]) -> Model:
    return Model({"network_weight": 1.0, "bias": _BIASES[name], "calibration": calibration}, {})


def outcomes(analyzer: Analyzer, name: str, data: Path) -> list[tuple[float, bool]]:
    """The confidence of each verdict on the dev splits, and whether it was right."""
    found = []
    for corpus in _CORPORA[name]:
        rows = [
            Labelled(row["text"], judged["label"], judged.get("term", ""))
            for row in read_corpus(data, f"{corpus}.dev")
            for judged in row.get("aspects", [row])
        ]
        labels = {row.label for row in rows}
        for row, result in zip(rows, results_for(analyzer, name, rows), strict=True):
            verdict = result.targets[0] if result.targets else result.sentiment
            # A corpus cannot say whether a label that it never uses was right.
            judged = verdict and (verdict.label in labels or (name == "portuguese" and "neutral" in labels))
            if verdict and judged and verdict.confidence is not None:
                found.append((verdict.confidence, label_among(verdict, labels) == row.label))
    return found


def calibrate(folder: Path, name: str, data: Path) -> Model:
    """The model "portuguese" or "concepts" for the network in this folder, which it uses as a draft."""
    save_model(folder, name, _adjustment(name, [1.0, 0.0]))
    confidences, right = np.array(outcomes(Analyzer(models=folder), name, data)).T
    fitted = LogisticRegression(C=100).fit(logit(confidences.clip(0.001, 0.999))[:, None], right)
    return _adjustment(name, [round(float(fitted.coef_[0, 0]), 3), round(float(fitted.intercept_[0]), 3)])
