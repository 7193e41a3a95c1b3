"""Measures an analyzer on labelled rows."""

from collections.abc import Collection, Sequence
from typing import Any

from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from sentistream.analyzer import Analyzer
from sentistream.messages import Message
from sentistream.results import Result, Sentiment, Target
from sentistream.routing.tags import read_hint
from sentistream.training.labelled import Labelled

_ABSENT = "absent"


def label_among(verdict: Sentiment | Target | None, labels: Collection[str]) -> str:
    """A verdict in a file's own set of labels. One that the file never uses is read as the nearest that it does."""
    if verdict is None or verdict.label is None or verdict.score is None:
        return _ABSENT
    if verdict.label in labels:
        return verdict.label
    if verdict.label == "mixed" and "neutral" in labels and isinstance(verdict, Sentiment):
        return "neutral"
    return "positive" if verdict.score > 0 else "negative"


def results_for(analyzer: Analyzer, model: str, rows: Sequence[Labelled]) -> list[Result]:
    """The rows as that model scores them, whatever the router would have said."""
    language = {"router": None, "arabizi": "ar-Latn"}.get(model, "pt")
    messages = [Message(text=row.text, language=language, targets=[row.target] if row.target else None) for row in rows]
    results = [result for result in analyzer.analyze(messages) if isinstance(result, Result)]
    if model == "arabizi":
        arabic = [at for at, result in enumerate(results) if result.script == "Arab"]
        for at, result in zip(
            arabic, analyzer.analyze({"text": rows[at].text, "language": "ar"} for at in arabic), strict=True
        ):
            assert isinstance(result, Result)
            results[at] = result
    return results


def predictions(analyzer: Analyzer, model: str, rows: Sequence[Labelled]) -> tuple[list[str], list[str]]:
    """The right label and the given one, for each row."""
    right, results = [row.label for row in rows], results_for(analyzer, model, rows)
    if model == "router":
        given = [result.language for result in results]
        return [_language(tag) for tag in right], [_language(tag) for tag in given]
    labels = set(right)
    return right, [label_among(result.targets[0] if result.targets else result.sentiment, labels) for result in results]


def _language(tag: str) -> str:
    hint = read_hint(tag)
    return hint.language if hint else "und"


def report(right: Sequence[str], given: Sequence[str]) -> dict[str, Any]:
    """Precision, recall and F1 as percentages, for each label of the file and on average, and the confusion matrix."""
    labels = sorted(set(right))
    columns = labels + sorted(set(given) - set(labels))
    *figures, counts = precision_recall_fscore_support(right, given, labels=labels, zero_division=0)
    named = dict(zip(("precision", "recall", "f1"), figures, strict=True))
    matrix = confusion_matrix(right, given, labels=[*columns, ""]).tolist()
    return {
        "labels": {
            label: {name: round(100 * float(values[at]), 1) for name, values in named.items()}
            | {"rows": int(counts[at])}
            for at, label in enumerate(labels)
        },
        "macro": {name: round(100 * float(values.mean()), 1) for name, values in named.items()} | {"rows": len(right)},
        "confusion": {label: dict(zip(columns, row, strict=False)) for label, row in zip(labels, matrix, strict=False)},
    }
