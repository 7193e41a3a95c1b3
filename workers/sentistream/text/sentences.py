"""Where sentences begin and end."""

import numpy as np

from sentistream.text.kernels import Ints, kernel
from sentistream.text.tokens import EMOJI, NEW_LINE, PUNCTUATION, Tokens


@kernel
def _ends_sentence(tokens: Tokens, abbreviations: Ints, token: int, text_first: int) -> bool:
    sign = tokens.letters[tokens.first_letter[token]]
    if tokens.kind[token] != PUNCTUATION or sign not in (33, 46, 63, 0x2026):
        return False
    if sign == 46 and token > text_first and tokens.end[token] - tokens.end[token - 1] == 1:
        for abbreviation in abbreviations:
            if tokens.key[token - 1] == abbreviation:
                return False
    return True


@kernel
def _mark_sentences(tokens: Tokens, abbreviations: Ints, bounds: Ints) -> None:
    for text in range(len(tokens.first) - 1):
        text_first, text_end = int(tokens.first[text]), int(tokens.first[text + 1])
        begin, ended = text_first, False
        for token in range(text_first, text_end + 1):
            # Signs and emoji that follow a full stop still belong to its sentence.
            trails = token < text_end and EMOJI <= tokens.kind[token] <= PUNCTUATION
            if token == text_end or tokens.flags[token] & NEW_LINE or (ended and not trails):
                for inside in range(begin, token):
                    bounds[inside, 0], bounds[inside, 1] = begin, token
                begin, ended = token, False
            if token < text_end:
                ended = ended or _ends_sentence(tokens, abbreviations, token, text_first)


def sentence_bounds(tokens: Tokens, abbreviations: Ints) -> Ints:
    """For each token, the first token of its sentence and one past the last."""
    bounds = np.empty((len(tokens.kind), 2), np.int32)
    _mark_sentences(tokens, abbreviations, bounds)
    return bounds
