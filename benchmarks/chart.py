"""Accuracy against speed, for sentistream and the peers."""

from collections.abc import Mapping
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure as Canvas

from benchmarks.accuracy import PORTUGUESE, TRANSLITERATION
from benchmarks.analysis import analyzer_figure
from benchmarks.figures import Figure
from benchmarks.workloads import ARABIZI, SHORT_PORTUGUESE

_PANELS = ((PORTUGUESE, SHORT_PORTUGUESE, "py3langid + LeIA"), (TRANSLITERATION, ARABIZI, "py3langid + arabizikit"))
_OURS, _PEER = "#0b6bcb", "#6b7280"
# Text stays text, and the same figures give the same file.
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "", "axes.spines.top": False, "axes.spines.right": False}


def draw(figures: Mapping[str, Figure], path: Path) -> None:
    with matplotlib.rc_context(_STYLE):
        canvas = Canvas(figsize=(8.5, 3.3), layout="constrained")
        for axes, (job, workload, peer) in zip(canvas.subplots(1, 2, sharex=True), _PANELS, strict=True):
            speed, accuracy = figures[analyzer_figure(workload)], figures[job]
            points = (("sentistream", speed.value, accuracy.value, _OURS), (peer, speed.peer, accuracy.peer, _PEER))
            for name, *point, colour in points:
                axes.scatter(*point, s=70, color=colour, zorder=2)
                side = 1 if name == peer else -1
                align = "left" if name == peer else "right"
                axes.annotate(name, point, (9 * side, -3), textcoords="offset points", ha=align, color=colour)
            axes.set(xscale="log", ylim=(0, 100), ylabel="%", xlabel=f"Messages per CPU-second, {workload}")
            axes.set_title(job, loc="left", fontsize=11)
            axes.xaxis.set_major_formatter("{x:,.0f}")
            axes.margins(x=0.3)
            axes.grid(color="#e5e7eb")
        canvas.savefig(path, metadata={"Date": None, "Creator": None})
