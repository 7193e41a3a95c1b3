"""Tells a message's language and script, or that its language is none that it knows."""

import numpy as np

from sentistream.routing.tags import UNDETERMINED
from sentistream.store import Model
from sentistream.text.characters import ARABIC, LATIN, SCRIPTS
from sentistream.text.features import Features, key_grams, letter_grams
from sentistream.text.kernels import Ints, kernel
from sentistream.text.linear import Linear
from sentistream.text.tokens import Tokens

BITS = (17, 15)
_TOKENS_READ = 40


@kernel
def _main_scripts(script: Ints, first_letter: Ints, spans: Ints, letters: Ints, found: Ints) -> None:
    for row in range(len(spans)):
        for candidate in range(len(letters)):
            letters[candidate] = 0
        best = 0
        for token in range(spans[row, 0], spans[row, 1]):
            if script[token]:
                letters[script[token]] += first_letter[token + 1] - first_letter[token]
                if letters[script[token]] > letters[best]:
                    best = int(script[token])
        found[row] = best


def main_scripts(tokens: Tokens, spans: Ints) -> Ints:
    """The script that most of each span's letters are in, as an index into SCRIPTS."""
    found = np.empty(len(spans), np.int32)
    _main_scripts(tokens.script, tokens.first_letter, spans, np.empty(len(SCRIPTS), np.int32), found)
    return found


def routing_features(tokens: Tokens, spans: Ints) -> list[Features]:
    spans = np.minimum(spans, spans[:, :1] + _TOKENS_READ)
    return [letter_grams(tokens, spans, 2, 4, BITS[0], accents=True), key_grams(tokens.key, spans, 1, BITS[1])]


class Router:
    def __init__(self, model: Model) -> None:
        self._linear = Linear.load(model)
        self._languages: list[str] = [*model.settings["languages"], UNDETERMINED]

    def languages(self, tokens: Tokens, spans: Ints, scripts: Ints) -> list[str]:
        """A BCP 47 tag for each span, given its main script."""
        best = self._linear.logits(routing_features(tokens, spans)).argmax(axis=1)
        best[(scripts != LATIN) & (scripts != ARABIC)] = -1
        return [self._languages[index] for index in best.tolist()]
