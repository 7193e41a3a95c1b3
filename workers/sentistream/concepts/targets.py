"""Finds the terms that a message asks about."""

import numpy as np

from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints, kernel
from sentistream.text.stems import FORM, KEY, OF_VERB, STEM_COLUMNS, Morphology, Stems, sounds_like, whole_words
from sentistream.text.tokens import HANDLE, LINK, STRETCHED, Tokens, tokenise

MAX_TARGET_MENTIONS = 100
# Shared evenly among a message's targets, which may all name the same words.
MAX_MENTIONS_OF_ALL_TARGETS = 1000
# The `likeness` at which an everyday word is taken for a target in the other script, as a well-known name may be one.
_SURE = 3


@kernel
def _is_plural_of(longer: Tokens, long_token: int, shorter: Tokens, short_token: int) -> bool:
    long_start, long_end = longer.first_letter[long_token], longer.first_letter[long_token + 1]
    short_start = shorter.first_letter[short_token]
    length = shorter.first_letter[short_token + 1] - short_start
    extra = long_end - long_start - length
    if length < 3 or not 1 <= extra <= 2 or longer.folded[long_end - 1] != 115:
        return False
    same = bool(extra == 1 or longer.folded[long_end - 2] == 101)
    for at in range(length):
        same = same and longer.folded[long_start + at] == shorter.folded[short_start + at]
    return same


@kernel
def _is_same_word(tokens: Tokens, token: int, terms: Tokens, word: int) -> bool:
    return bool(
        tokens.key[token] == terms.key[word]
        or (tokens.flags[token] & STRETCHED and tokens.loose_key[token] == terms.loose_key[word])
        or _is_plural_of(tokens, token, terms, word)
        or _is_plural_of(terms, word, tokens, token)
    )


@kernel
def _has_stem(stems: Stems, token: int, word: Ints) -> bool:
    for at in range(stems.first[token], stems.first[token + 1]):
        stem = stems.rows[at]
        if stem[FORM] <= OF_VERB and (stem[KEY] == word[KEY] or sounds_like(stem, word, _SURE)):
            return True
    return False


@kernel
def _find_terms(
    tokens: Tokens, stems: Stems, terms: Tokens, sounds: Ints, texts_of_term: Ints, limits: Ints, found: Ints
) -> int:
    count = 0
    for term in range(len(texts_of_term)):
        first_word, length = int(terms.first[term]), int(terms.first[term + 1] - terms.first[term])
        limit = count + limits[term]
        for text in range(texts_of_term[term, 0], texts_of_term[term, 1]):
            token = int(tokens.first[text])
            while length and count < limit and token + length <= tokens.first[text + 1]:
                same = 0
                while same < length and (
                    _is_same_word(tokens, token + same, terms, first_word + same)
                    or _has_stem(stems, token + same, sounds[first_word + same])
                ):
                    same += 1
                if same == length:
                    found[count, 0], found[count, 1], found[count, 2] = term, token, token + length
                    count += 1
                token += length if same == length else 1
    return count


def _uncut(term: str) -> str:
    """A hashtag that is asked about is one word in its message, whatever its capitals."""
    return term.lower() if term.startswith("#") and len(term.lower()) == len(term) else term


def find_targets(batch: Batch, stemmed: tuple[Morphology, Stems] | None = None) -> Ints:
    """Rows of (target, first token, one past the last), with the messages' targets numbered in order.

    Case, accents and a plural in -s or -es do not matter. Given the batch's stems, nor do affixes or spelling.
    """
    asked = [(index, term) for index, message in enumerate(batch.messages) for term in message.targets or ()]
    if not asked:
        return np.empty((0, 3), np.int32)
    owners, terms = np.array([index for index, _ in asked]), tokenise([_uncut(term) for _, term in asked])
    limits = np.minimum(MAX_MENTIONS_OF_ALL_TARGETS // np.bincount(owners)[owners], MAX_TARGET_MENTIONS)
    found = np.empty((limits.sum(), 3), np.int32)
    texts_of_term = np.column_stack([batch.first_text[owners], batch.first_text[owners + 1]])
    if stemmed:
        stems, sounds = stemmed[1], whole_words(stemmed[0], terms)
    else:
        sounds = np.zeros((len(terms.kind), STEM_COLUMNS), np.int64)
        stems = Stems(np.zeros(len(batch.tokens.kind) + 1, np.int32), sounds)
    found = found[: _find_terms(batch.tokens, stems, terms, sounds, texts_of_term, limits, found)]
    if np.isin(terms.kind, (LINK, HANDLE)).any():
        # All handles share one key, as do all links, so compare these as written.
        texts = batch.tokens.first.searchsorted(found[:, 1], "right") - 1
        return found[
            [
                all(
                    asked[term][1][terms.start[word] : terms.end[word]].casefold()
                    == batch.texts[text][batch.tokens.start[token] : batch.tokens.end[token]].casefold()
                    for word, token in enumerate(range(begin, end), terms.first[term])
                    if terms.kind[word] in (LINK, HANDLE)
                )
                for (term, begin, end), text in zip(found.tolist(), texts.tolist(), strict=True)
            ]
        ]
    return found
