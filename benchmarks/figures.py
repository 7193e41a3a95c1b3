"""A measurement beside its target, as a row of the table."""

from dataclasses import dataclass

RATE = "/CPU-s"
HEADER = "| Measurement | Ours | Peer | Ratio | Target | Met |\n|---|--:|--:|--:|--:|---|"


@dataclass(frozen=True)
class Figure:
    """Where there is a peer, the target is for the ratio."""

    name: str
    value: float
    unit: str
    peer: float | None = None
    at_least: float | None = None
    under: float | None = None

    def row(self) -> str:
        judged, unit = (self.value / self.peer, "x") if self.peer else (self.value, self.unit)
        target = verdict = ""
        if self.at_least is not None:
            target, verdict = f"≥ {self.at_least:,g} {unit}", "yes" if judged >= self.at_least else "**no**"
        elif self.under is not None:
            target, verdict = f"< {self.under:,g} {unit}", "yes" if judged < self.under else "**no**"
        peer, ratio = (_amount(self.peer, self.unit), _amount(judged, unit)) if self.peer else ("", "")
        return f"| {self.name} | {_amount(self.value, self.unit)} | {peer} | {ratio} | {target} | {verdict} |"


def _amount(value: float, unit: str) -> str:
    return f"{float(f'{value:.3g}'):,.10g} {unit}"
