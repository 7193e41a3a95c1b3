"""Users' text as a cell that stays text in a spreadsheet."""

# Some spreadsheets take the full-width signs for the plain ones.
_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_INVISIBLE = "".join(map(chr, range(33))) + "\u00a0\ufeff"


def safe_cell(text: str) -> str:
    """The text for a CSV file, behind an apostrophe if a spreadsheet might run it. Pass numbers as numbers."""
    risky = text.startswith(("\t", "\r")) or text.lstrip(_INVISIBLE).startswith(_FORMULA_SIGNS)
    return f"'{text}" if risky else text
