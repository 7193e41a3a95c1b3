"""What a language tag means for routing."""

import re
from functools import lru_cache
from typing import NamedTuple

from sentistream.errors import InvalidMessage
from sentistream.messages import DIALECTS, Dialect
from sentistream.results import Pipeline

UNDETERMINED = "und"
PIPELINE_OF: dict[str, Pipeline] = {"pt": "portuguese", "ar-Latn": "arabizi", "ar": "arabic", "fr": "french"}

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
_SPOKEN_ARABIC: dict[str, Dialect] = {"arq": "dz", "aeb": "tn", "ary": "ma"}
_SHORT_CODES = {"por": "pt", "fra": "fr", "fre": "fr", "ara": "ar", "arb": "ar"} | dict.fromkeys(_SPOKEN_ARABIC, "ar")


class Hint(NamedTuple):
    language: str
    dialect: Dialect | None


@lru_cache(maxsize=1024)
def read_hint(tag: str) -> Hint | None:
    """The language and dialect that a message's tag names, or None if it names none. Raises InvalidMessage."""
    tag = tag.strip().lower().replace("_", "-") or UNDETERMINED
    if not _TAG.fullmatch(tag):
        raise InvalidMessage("language must be a BCP 47 tag, such as pt, pt-PT, ar-Latn, ar or fr")
    code, *subtags = tag.split("-")
    language = _SHORT_CODES.get(code, code)
    if language != "ar":
        return None if language == UNDETERMINED else Hint(language, None)
    dialect = next((dialect for dialect in DIALECTS if dialect in subtags), _SPOKEN_ARABIC.get(code))
    return Hint("ar-Latn" if "latn" in subtags else "ar", dialect)
