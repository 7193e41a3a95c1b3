"""Reads the project's model-written examples.

A line is a label sign, a tab and a text. In the text, `[quarto+]` marks an aspect and the opinion of it.
"""

import re
from pathlib import Path
from typing import Any

WRITTEN = Path(__file__).parent / "data"

_LABELS = {"+": "positive", "-": "negative", "=": "neutral", "~": "mixed"}
_MARK = re.compile(r"\[([^\[\]]+)([-+=~])\]")


def read_written(path: Path) -> list[dict[str, Any]]:
    """Rows of text, label and aspects, shaped as in the corpora."""
    rows = []
    for line in path.read_text("utf-8").splitlines():
        sign, marked = line.split("\t")
        aspects = []
        for earlier, mark in enumerate(_MARK.finditer(marked)):
            start = mark.start() - len("[+]") * earlier
            aspects.append({"term": mark[1], "start": start, "end": start + len(mark[1]), "label": _LABELS[mark[2]]})
        rows.append({"text": _MARK.sub(r"\1", marked), "label": _LABELS[sign], "aspects": aspects})
    return rows
