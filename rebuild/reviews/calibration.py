"""Sets the shipped adjustments: biases chosen on the dev splits, and confidences calibrated on them."""

from collections.abc import Iterator, Mapping
from itertools import product, repeat

from rebuild.reviews.public import ASPECTS, BOXES, STARS, TWEETS
from rebuild.shipped import Job
from sentistream.analyzer import Analyzer
from sentistream.languages import Language
from sentistream.model_store import Model
from sentistream.nn.linear import Linear
from sentistream.training.calibration import calibration_report
from sentistream.training.evaluation import label_among, results_for
from sentistream.training.labelled import Labelled

# For positive, negative, neutral and mixed.
_BIASES: dict[str, dict[str, list[float]]] = {
    "messages": {
        "pt": [0, 0.4, 0.6, 0.65],
        "en": [0, 0.15, 0.2, -0.2],
        "es": [0, 0.3, 0.2, -0.3],
        "fr": [0, 0.35, 0.4, -0.3],
    },
    "mentions": {"pt": [0, 0, 0, 0], "en": [0, 0, -0.6, 0], "es": [0, 0, -0.6, 0], "fr": [0, 0.3, -0.4, 0]},
}
_NEUTRAL_IF_UNASKED = {"pt": 1.1, "en": 1.1, "es": 1.1, "fr": 1.6}
_NETWORK_WEIGHTS = {"messages": 0.8, "mentions": 1.0}
_CORPORA = {"messages": (*STARS, *BOXES, *TWEETS), "mentions": ("pt-aspects/absapt-hotels", *ASPECTS)}
_MOST_ROWS = 400


def _outcomes(job: Job, language: Language, role: str) -> Iterator[tuple[float, bool]]:
    """The confidence of each verdict on the dev splits, and whether it was right."""
    analyzer = Analyzer(models=job.folder)
    for file in (file for file in _CORPORA[role] if file.startswith(language.tag)):
        rows = [
            Labelled(row["text"], judged["label"], judged.get("term", ""))
            for row in job.corpora.rows(f"{file}.dev")[:_MOST_ROWS]
            for judged in row.get("aspects", [row])
        ]
        labels = {row.label for row in rows}
        for row, result in zip(rows, results_for(analyzer, rows, repeat(language.tag)), strict=True):
            verdict = result.targets[0] if result.targets else result.sentiment
            # A corpus cannot say whether a label that it never uses was right.
            judged = verdict and (verdict.label in labels or file in STARS)
            if verdict and judged and verdict.confidence is not None:
                yield verdict.confidence, label_among(verdict, labels) == row.label


def calibrate(job: Job, votes: Mapping[Language, Linear]) -> None:
    """Write each language's two adjustments for its network, which must be in the job's folder."""

    def save(language: Language, role: str, calibration: list[float]) -> None:
        bias = _BIASES[role][language.tag]
        settings = {"network_weight": _NETWORK_WEIGHTS[role], "bias": bias, "calibration": calibration}
        if role == "mentions":
            settings["neutral_if_unasked"] = _NEUTRAL_IF_UNASKED[language.tag]
        arrays = votes[language].arrays() if role == "messages" else {}
        job.save(language.models[role], Model(job.load(language.models["network"]).settings | settings, arrays))

    for role, language in product(_CORPORA, votes):
        save(language, role, [1.0, 0.0])
    # A message's confidence rests on its mentions', so those come first.
    for role, language in product(reversed(_CORPORA), votes):
        if outcomes := list(_outcomes(job, language, role)):
            save(language, role, calibration_report(*zip(*outcomes, strict=True))["platt"])
