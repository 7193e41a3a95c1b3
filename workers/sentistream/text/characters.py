"""What each code point is, in a table that is filled in as code points are first seen."""

import sys
import unicodedata

import numpy as np

from sentistream.text.kernels import Ints, kernel

UNSEEN, SPACE, LETTER, DIGIT, SILENT, PICTURE, SIGN = range(7)
CATEGORY, LOWER, FOLDED, SCRIPT, CAPITAL = range(5)

# The first word of a letter's Unicode name, and its ISO 15924 code.
_SCRIPTS = {
    "": "Zyyy",
    "LATIN": "Latn",
    "ARABIC": "Arab",
    "ARMENIAN": "Armn",
    "BENGALI": "Beng",
    "CJK": "Hani",
    "CYRILLIC": "Cyrl",
    "DEVANAGARI": "Deva",
    "ETHIOPIC": "Ethi",
    "GEORGIAN": "Geor",
    "GREEK": "Grek",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "HIRAGANA": "Hira",
    "KATAKANA": "Kana",
    "TAMIL": "Taml",
    "THAI": "Thai",
    "TIFINAGH": "Tfng",
}
SCRIPTS = (*_SCRIPTS.values(), "Zzzz")
NO_SCRIPT, LATIN, ARABIC = range(3)

_SAME_SIGN = dict(zip("’‘`´ʼ،؛؟‐‑–—“”«»", "''''',;?----\"\"\"\"", strict=True))
_SAME_LETTER = dict(zip("ٱىةیکڤڨگ", "ايهيكققق", strict=True))
_TATWEEL = "\u0640"

TABLE = np.zeros((sys.maxunicode + 1, 5), np.int32)

# ACCENTED[letter, mark] is the one code point for a Latin letter followed by a combining mark, or 0.
FIRST_MARK = 0x300
ACCENTED = np.zeros((128, 0x30), np.int32)
for _code in range(0xE0, 0x180):
    _parts = unicodedata.normalize("NFD", chr(_code))
    if len(_parts) == 2:
        ACCENTED[ord(_parts[0]), ord(_parts[1]) - FIRST_MARK] = _code


def _category(character: str) -> int:
    category = unicodedata.category(character)
    if character.isspace() or category == "Cc" or character == "\u200b":
        return SPACE
    if category in ("Mn", "Me", "Cf") or character == _TATWEEL or "\U0001f3fb" <= character <= "\U0001f3ff":
        return SILENT
    if category[0] in "LM":
        return LETTER
    if category == "Nd":
        return DIGIT
    # By range, so that emoji newer than this Python's Unicode tables count too.
    return PICTURE if "\U0001f000" <= character <= "\U0001faff" or (category == "So" and character > "\u2100") else SIGN


def _describe(code: int) -> tuple[int, int, int, int, int]:
    written = _SAME_SIGN.get(chr(code), chr(code))
    compatible = unicodedata.normalize("NFKC", written)
    character = compatible if len(compatible) == 1 else written
    category = _category(character)
    lower = str(unicodedata.digit(character)) if category == DIGIT else character.lower()[0]
    bare = unicodedata.normalize("NFD", lower)[0] if category == LETTER else lower
    script = NO_SCRIPT
    if category == LETTER:
        script = SCRIPTS.index(_SCRIPTS.get(unicodedata.name(lower, "?").split()[0], "Zzzz"))
    return category, ord(lower), ord(_SAME_LETTER.get(bare, bare)), script, character.isupper()


@kernel
def _any_unseen(codes: Ints, table: Ints) -> bool:
    unseen = False
    for code in codes:
        unseen |= table[code, CATEGORY] == UNSEEN
    return unseen


def code_points(text: str) -> Ints:
    """The text as an array, with every code point in it described in TABLE."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)
    if _any_unseen(codes, TABLE):
        for code in set(codes[TABLE[codes, CATEGORY] == UNSEEN].tolist()):
            TABLE[code] = _describe(code)
    return codes


def text_of(codes: Ints) -> str:
    return codes.astype(np.int32, copy=False).tobytes().decode("utf-32-le", "surrogatepass")


for _code in range(0x180):
    TABLE[_code] = _describe(_code)
