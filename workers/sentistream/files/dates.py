"""Dates as people and spreadsheets write them, turned into ISO 8601."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache

from sentistream.errors import InvalidMessage
from sentistream.files.columns import fold

_MONTH_NAMES = (
    "january janeiro janvier",
    "february fevereiro fevrier",
    "march marco mars",
    "april abril avril",
    "may maio mai",
    "june junho juin",
    "july julho juillet",
    "august agosto aout",
    "september setembro septembre",
    "october outubro octobre",
    "november novembro novembre",
    "december dezembro decembre",
)
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}
_GAP = r"(?:\.?\s+de\s+|[-/.,\s]+)"
_DATE = re.compile(
    rf"""(?P<first>\d{{1,4}}|[^\W\d]{{3,9}})(?:st|nd|rd|th|er|º)?{_GAP}
    (?P<second>\d{{1,2}}|[^\W\d]{{3,9}})(?:st|nd|rd|th)?{_GAP}(?P<third>\d{{4}}|\d{{1,2}})
    (?:(?:T|,?\s+(?:(?:às|à|at|-)\s+)?)(?P<hour>\d{{1,2}})[:h](?P<minute>\d\d)(?::(?P<seconds>\d\d(?:[.,]\d+)?))?
    \s*(?P<half>[AP]M)?\s*(?:UTC|GMT|Z)?\s*(?P<offset>[-+]\d\d(?::?\d\d)?)?)?""",
    re.VERBOSE | re.IGNORECASE,
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:[\d:.]+(?:Z|[-+]\d\d:\d\d)?)?")
_TWO_NUMBERS = re.compile(r"\s*(\d\d?)[-/., ]+(\d\d?)[-/., ]+\d\d")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_EXCEL_DAY_ZERO = datetime(1899, 12, 30)
# As days since Excel's day zero these are 1982 and 2064. As epoch seconds they would all be 1 January 1970.
_EXCEL_DAYS = (30_000, 60_000)
_FIRST_EPOCH = 100_000_000
_UNREADABLE = "the date is not understood: write it as 2027-01-31 or 31/01/2027; --column created_at= leaves it out"


def _day_and_month(value: object) -> tuple[int, int] | None:
    """The two numbers that could be in either order."""
    match = _TWO_NUMBERS.match(value) if isinstance(value, str) else None
    return (int(match[1]), int(match[2])) if match else None


class Dates:
    """Reads one file's dates, all in one order: day first, unless its opening rows can only be month first."""

    def __init__(self, order: str | None, tell: Callable[[str], None]) -> None:
        self._month_first = None if order is None else order == "month-first"
        self._tell = tell

    def settle_order(self, values: Iterable[object]) -> None:
        if self._month_first is not None:
            return
        pairs = [pair for value in values if (pair := _day_and_month(value)) and pair[0] != pair[1]]
        day_first = sum(second <= 12 < first <= 31 for first, second in pairs)
        month_first = sum(first <= 12 < second <= 31 for first, second in pairs)
        if pairs:
            self._month_first = month_first > day_first
        if pairs and (self._month_first or not day_first):
            order, other = ("month", "day") if self._month_first else ("day", "month")
            self._tell(f"dates such as 01/02/2027 are read {order} first; --date-order {other}-first changes that")

    def read(self, value: object) -> object:
        """ISO 8601, or a value that the message will judge for itself. Raises InvalidMessage."""
        if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
            raise InvalidMessage(_UNREADABLE)
        text = str(value).strip()
        if len(text) > 100:
            raise InvalidMessage(_UNREADABLE)
        return text if _ISO.fullmatch(text) else _standard_form(text, bool(self._month_first))


@lru_cache(maxsize=4096)
def _standard_form(text: str, month_first: bool) -> str | float:
    if _NUMBER.fullmatch(text):
        return _from_number(float(text.replace(",", ".")))
    match = _DATE.fullmatch(text)
    return _from_parts(match, month_first) if match else text


def _from_parts(match: re.Match[str], month_first: bool) -> str:
    day, month, year = match.group("first", "second", "third")
    either_order = len(day) <= 2 and month.isdecimal()
    if len(day) == 4 and day.isdecimal():
        year, day = day, year
    elif not day.isdecimal() or (either_order and month_first):
        day, month = month, day
    if either_order and int(day) <= 12 < int(month) <= 31:
        order, other = ("month", "day") if month_first else ("day", "month")
        raise InvalidMessage(
            f"the date cannot be {order} first: if all are {other} first, use --date-order {other}-first"
        )
    hour = int(match["hour"] or 0)
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].upper() == "PM")
    try:
        full_year = int(year) if len(year) == 4 else datetime.strptime(year, "%y").year
        written = date(full_year, int(month) if month.isdecimal() else _MONTHS[fold(month)], int(day))
    except (ValueError, KeyError):
        raise InvalidMessage(_UNREADABLE) from None
    return f"{written}T{hour:02}:{match['minute'] or '00'}:{match['seconds'] or '00'}{match['offset'] or ''}"


def _from_number(number: float) -> str | float:
    if _EXCEL_DAYS[0] <= number <= _EXCEL_DAYS[1]:
        return (_EXCEL_DAY_ZERO + timedelta(seconds=round(number * 86_400))).isoformat()
    if number >= _FIRST_EPOCH:
        return number
    if number.is_integer() and number > 19_000_000:
        return str(int(number))
    raise InvalidMessage(_UNREADABLE)
