"""Copies the tokens of some texts together, so that work on them does not pay for the rest of their batch."""

from sentistream.text.kernels import Ints, kernel
from sentistream.text.tokens import Tokens, blank_tokens


@kernel
def _count(tokens: Tokens, texts: Ints) -> tuple[int, int]:
    """Their tokens and their letters."""
    count = letters = 0
    for text in texts:
        begin, end = tokens.first[text], tokens.first[text + 1]
        count += int(end - begin)
        letters += int(tokens.first_letter[end] - tokens.first_letter[begin])
    return count, letters


@kernel
def _copy(source: Ints, target: Ints, begin: int, end: int, at: int) -> None:
    # Through slices, since the compiler copies in vectors only where no index can be negative.
    part, place = source[begin:end], target[at:]
    for index in range(len(part)):
        place[index] = part[index]


@kernel
def _copy_texts(tokens: Tokens, texts: Ints, kept: Tokens) -> None:
    at = letter = 0
    for row in range(len(texts)):
        begin, end, kept.first[row] = int(tokens.first[texts[row]]), int(tokens.first[texts[row] + 1]), at
        low, high = int(tokens.first_letter[begin]), int(tokens.first_letter[end])
        for token in range(begin, end):
            kept.start[at], kept.end[at] = tokens.start[token], tokens.end[token]
            kept.kind[at], kept.flags[at], kept.script[at] = (
                tokens.kind[token],
                tokens.flags[token],
                tokens.script[token],
            )
            kept.key[at], kept.loose_key[at] = tokens.key[token], tokens.loose_key[token]
            kept.first_letter[at] = tokens.first_letter[token] - low + letter
            at += 1
        _copy(tokens.letters, kept.letters, low, high, letter)
        _copy(tokens.folded, kept.folded, low, high, letter)
        letter += high - low
    kept.first[-1], kept.first_letter[-1] = at, letter


def tokens_of(tokens: Tokens, texts: Ints) -> Tokens:
    """What `tokenise` would give for those texts alone."""
    kept = blank_tokens(len(texts), *_count(tokens, texts))
    _copy_texts(tokens, texts, kept)
    return kept
