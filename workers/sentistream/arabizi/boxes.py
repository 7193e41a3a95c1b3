"""Liked and disliked boxes in Arabizi, Arabic or French: a box counts as its heading says, unless it says "nothing"."""

import numpy as np

from sentistream.arabizi.opinions import CONTRAST, EVERYTHING, NEGATOR, NOTHING, WEAK_NEGATOR
from sentistream.messages import TextField
from sentistream.text.kernels import Floats, Ints
from sentistream.text.polarity import NEGATIVE, NEUTRAL, POSITIVE
from sentistream.text.tokens import WORD

_BOXES: dict[TextField, tuple[int, int]] = {"liked": (POSITIVE, NEGATIVE), "disliked": (NEGATIVE, POSITIVE)}
# By the label that a box counts as.
_CHANCES = np.array([[0.95, 0.02, 0.03, 0], [0.02, 0.95, 0.03, 0], [0, 0, 1, 0]])
_CLEARLY = 0.7


def field_chances(field: TextField, kinds: Ints, roles: Ints, chances: Floats) -> Floats:
    """The chances of each label for one field, given its tokens' kinds and roles and the classifier's own chances."""
    if field not in _BOXES:
        return chances if len(kinds) else np.asarray(_CHANCES[NEUTRAL])
    heading, opposite = _BOXES[field]
    said = set(roles[kinds == WORD].tolist())
    if not said:
        return np.asarray(_CHANCES[NEUTRAL])
    # "Rien à signaler", or a bare "aucun".
    void = said <= {NOTHING, NEGATOR, WEAK_NEGATOR} and not (heading == POSITIVE and chances[POSITIVE] > _CLEARLY)
    # "Rien, tout était parfait". A bare "le confort" may read as praise too, but names what was disliked.
    sweeping = said & {NOTHING, EVERYTHING} and CONTRAST not in said and chances[opposite] > _CLEARLY
    return np.asarray(_CHANCES[opposite if void or (sweeping and said != {EVERYTHING}) else heading])
