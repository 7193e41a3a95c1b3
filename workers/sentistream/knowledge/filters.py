"""What a reader asks for."""

from dataclasses import dataclass
from datetime import date

from sentistream.errors import SentistreamError
from sentistream.knowledge.calendar import FIRST_DAY, LAST_DAY, day_number
from sentistream.knowledge.terms import Channel, Kind, Term


class BadQuery(SentistreamError):
    """A filter that cannot be understood."""


@dataclass(frozen=True)
class Filter:
    """Both days are included. None means any."""

    first_day: int = FIRST_DAY
    last_day: int = LAST_DAY
    source: str | None = None
    language: str | None = None

    @classmethod
    def parse(
        cls, since: str | None = None, until: str | None = None, source: str | None = None, language: str | None = None
    ) -> "Filter":
        first_day, last_day = _day("since", since, FIRST_DAY), _day("until", until, LAST_DAY)
        if first_day > last_day:
            raise BadQuery("since is later than until")
        return cls(first_day, last_day, source or None, language or None)

    def covers(self, day: int) -> bool:
        return self.first_day <= day <= self.last_day

    def admits(self, channel: Channel) -> bool:
        return self.source in (None, channel.source) and self.language in (None, channel.language)


def _day(name: str, text: str | None, default: int) -> int:
    try:
        return day_number(date.fromisoformat(text.strip())) if text else default
    except ValueError:
        raise BadQuery(f"{name} should be a date such as 2027-01-31") from None


@dataclass(frozen=True)
class Aspect:
    """Whole messages, one concept or one target."""

    kind: Kind = "message"
    name: str = ""

    @classmethod
    def parse(cls, concept: str | None, target: str | None) -> "Aspect":
        if concept and target:
            raise BadQuery("give a concept or a target, not both")
        if target:
            return cls("target", target.strip().lower())
        return cls("concept", concept) if concept else cls()

    @classmethod
    def of(cls, term: Term) -> "Aspect":
        return cls(term.kind, term.path[-1] if term.kind in ("concept", "target") else "")

    def contains(self, term: Term) -> bool:
        """Whether the term is of this aspect or of one below it."""
        return self.kind == "message" or (term.kind == self.kind and self.name in term.path)


WHOLE_MESSAGES = Aspect()
