"""The one tokeniser. It cuts a whole batch of texts into arrays, and never alters a text, so offsets always hold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentistream.text.characters import (
    ACCENTED,
    CAPITAL,
    CATEGORY,
    DIGIT,
    FIRST_MARK,
    FOLDED,
    LETTER,
    LOWER,
    PICTURE,
    SCRIPT,
    SILENT,
    SPACE,
    TABLE,
    code_points,
    text_of,
)
from sentistream.text.hashing import EMPTY_KEY, MISSING, extend_key
from sentistream.text.kernels import Ints, kernel

# A word may hold digits (mli7, 4G). A link is also an e-mail address or a tag such as <br>.
WORD, NUMBER, EMOJI, PUNCTUATION, LINK, HANDLE = range(6)

CAPITALISED = 1
SHOUTED = 2
STRETCHED = 4  # A letter came three times or more in a row.
JOINED = 8  # A hyphen, slash, underscore or apostrophe, itself no token, ties it to the word before.
HASHTAG = 16
NEW_LINE = 32  # It is the first of its line, or of its text.

MAX_LETTERS = 40
_LONGEST_HASHTAG = 100


class Tokens(NamedTuple):
    """Arrays with an item for each token of a batch, unless noted."""

    first: Ints  # For each text, its first token, and then the number of tokens.
    start: Ints  # Code points from the start of the token's own text.
    end: Ints
    kind: Ints
    flags: Ints
    script: Ints  # An index into SCRIPTS, from the first letter.
    key: Ints  # Of the folded letters. A one-letter word keeps its accent, since é is not e.
    loose_key: Ints  # The same with no letter doubled, to find "booom" and "otimoo".
    first_letter: Ints  # Where each token starts in the next two, and then their length.
    letters: Ints  # Lower case, runs cut to two, at most MAX_LETTERS a token. A link or handle has one.
    folded: Ints  # The same without accents, and with Arabic letter variants merged.


@kernel
def _is_alphanumeric(codes: Ints, table: Ints, at: int, end: int) -> bool:
    return bool(at < end and LETTER <= table[codes[at], CATEGORY] <= DIGIT)


@kernel
def _lower(codes: Ints, table: Ints, at: int, end: int) -> int:
    return int(table[codes[at], LOWER]) if at < end else 0


@kernel
def _word_end(codes: Ints, table: Ints, at: int, end: int) -> int:
    script = 0
    while at < end:
        code = codes[at]
        category = table[code, CATEGORY]
        if category == LETTER:
            if script and table[code, SCRIPT] != script:
                break
            script = table[code, SCRIPT]
        elif category != DIGIT and category != SILENT:
            if table[codes[at - 1], CATEGORY] != DIGIT or not _is_alphanumeric(codes, table, at + 1, end):
                break
            sign = table[code, LOWER]
            # Numbers such as 3,5 and 10/10 are one token, and Arabizi writes some letters as 3' and 7'.
            in_number = not script and table[codes[at + 1], CATEGORY] == DIGIT and (44 <= sign <= 47 or sign == 58)
            if not in_number and sign != 39:
                break
        at += 1
    return at


@kernel
def _before_capital(codes: Ints, table: Ints, start: int, end: int) -> int:
    """Where the first word of a hashtag such as NaoRecomendo ends."""
    for at in range(start + 1, end):
        if table[codes[at], CAPITAL] and table[codes[at - 1], CATEGORY] == LETTER and not table[codes[at - 1], CAPITAL]:
            return at
    return end


@kernel
def _address_end(codes: Ints, table: Ints, at: int, end: int, limit: int) -> int:
    """Past letters, digits and the signs _ + - . inside a handle, host or mailbox."""
    last, stop = at, min(end, at + limit)
    while at < stop:
        if _is_alphanumeric(codes, table, at, end) or codes[at] == 95:
            last = at + 1
        elif codes[at] != 43 and codes[at] != 45 and codes[at] != 46:
            break
        at += 1
    return last


@kernel
def _link_end(codes: Ints, table: Ints, start: int, word_end: int, end: int) -> int:
    """The end of a link or e-mail address that begins with this word, or 0."""
    sign = _lower(codes, table, word_end, end)
    if sign <= 32 or sign == 44:
        return 0
    has_scheme = sign == 58 and word_end + 2 < end and codes[word_end + 1] == 47 and codes[word_end + 2] == 47
    is_web = sign == 46 and word_end - start == 3 and _is_alphanumeric(codes, table, word_end + 1, end)
    for at in range(start, min(word_end, start + 3)):
        is_web = is_web and table[codes[at], LOWER] == 119
    if has_scheme or is_web:
        at = word_end
        while at < end and table[codes[at], CATEGORY] != SPACE and table[codes[at], CATEGORY] != PICTURE:
            at += 1
        while codes[at - 1] != 47 and not _is_alphanumeric(codes, table, at - 1, end):
            at -= 1
        return at
    at_sign = _address_end(codes, table, start, end, 64)
    if _lower(codes, table, at_sign, end) == 64:
        host_end = _address_end(codes, table, at_sign + 1, end, 64)
        for at in range(at_sign, host_end):
            if codes[at] == 46:
                return host_end
    return 0


@kernel
def _face_end(codes: Ints, table: Ints, at: int, end: int) -> int:
    """The end of a face such as :) ;-( :D or <3, or 0."""
    eyes = codes[at]
    mouth_at = at + 2 if _lower(codes, table, at + 1, end) in (39, 45) else at + 1
    mouth = _lower(codes, table, mouth_at, end)
    is_face = (eyes == 58 or eyes == 59 or eyes == 61) and mouth in (40, 41, 47, 100, 112)
    if not is_face and not (eyes == 60 and mouth == 51):
        return 0
    while _lower(codes, table, mouth_at, end) == mouth:
        mouth_at += 1
    return 0 if _is_alphanumeric(codes, table, mouth_at, end) else mouth_at


@kernel
def _scan_sign(codes: Ints, table: Ints, at: int, end: int) -> tuple[int, int]:
    """The kind and end of a token that starts with neither letter nor digit."""
    code = codes[at]
    if code == 64 or code == 60:
        name_end = _address_end(codes, table, at + 1, end, 64)
        if name_end > at + 1 and code == 64:
            return HANDLE, name_end
        if name_end > at + 2 and _lower(codes, table, name_end, end) == 62:
            return LINK, name_end + 1
    face_end = _face_end(codes, table, at, end)
    if face_end:
        return EMOJI, face_end
    is_picture = table[code, CATEGORY] == PICTURE
    at += 1
    while at < end and (table[codes[at], CATEGORY] == SILENT or (codes[at] == code and not is_picture)):
        at += 1
    return (EMOJI if is_picture else PUNCTUATION), at


@kernel
def _spell(codes: Ints, table: Ints, start: int, end: int, letters: Ints, first: int) -> tuple[int, int, int]:
    """Write a token's letters. Returns where they end, the flags that they earn, and their script."""
    at, capitals, flags, script = first, 0, 0, 0
    for position in range(start, end):
        code = codes[position]
        if table[code, CATEGORY] == SILENT:
            mark = code - FIRST_MARK
            if at > first and letters[at - 1] < 128 and 0 <= mark < 0x30 and ACCENTED[letters[at - 1], mark]:
                letters[at - 1] = ACCENTED[letters[at - 1], mark]
            continue
        letter = table[code, LOWER]
        script = script or int(table[code, SCRIPT])
        if at - first >= 2 and letter == letters[at - 1] == letters[at - 2] and table[code, CATEGORY] != DIGIT:
            flags |= STRETCHED
        elif at - first < MAX_LETTERS:
            letters[at] = letter
            capitals += int(table[code, CAPITAL])
            at += 1
    if table[codes[start], CAPITAL]:
        flags |= SHOUTED if capitals == at - first > 1 else CAPITALISED
    return at, flags, script


@kernel
def _tokenise(codes: Ints, lengths: Ints, table: Ints, tokens: Tokens) -> int:
    """Returns the number of tokens, or MISSING if there is no room for them."""
    first, starts, ends, kinds, all_flags, scripts, keys, loose_keys, first_letter, letters, folded = tokens
    count = letter_count = text_start = 0
    for text in range(len(lengths)):
        first[text] = count
        at, text_end, flags, word_end = text_start, text_start + int(lengths[text]), NEW_LINE, -1
        while at < text_end:
            category, sign = table[codes[at], CATEGORY], table[codes[at], LOWER]
            if category == SPACE or category == SILENT:  # noqa: SIM109
                flags |= NEW_LINE if 10 <= sign <= 13 else 0
                at += 1
                continue
            if category <= DIGIT:
                # A hashtag's words are found one by one, so each is given a limit.
                in_hashtag = flags & HASHTAG or (at == word_end and all_flags[count - 1] & HASHTAG)
                kind, end = (
                    WORD,
                    _word_end(codes, table, at, min(text_end, at + _LONGEST_HASHTAG) if in_hashtag else text_end),
                )
                if in_hashtag:
                    end, flags = _before_capital(codes, table, at, end), flags | HASHTAG
                link_end = _link_end(codes, table, at, end, text_end)
                if link_end:
                    kind, end = LINK, link_end
                word_end = end
            elif _is_alphanumeric(codes, table, at + 1, text_end) and (
                sign == 35 or (at == word_end and sign in (39, 45, 47, 95))
            ):
                flags |= HASHTAG if sign == 35 else JOINED | (all_flags[count - 1] & HASHTAG)
                at += 1
                continue
            else:
                kind, end = _scan_sign(codes, table, at, text_end)
            if count == len(starts):
                return MISSING
            letters_end, script = letter_count + 1, 0
            if kind >= LINK:
                letters[letter_count] = 47 if kind == LINK else 64
            else:
                letters_end, earned, script = _spell(codes, table, at, end, letters, letter_count)
                flags |= earned
            key = loose_key = EMPTY_KEY
            for index in range(letter_count, letters_end):
                folded[index] = table[letters[index], FOLDED]
                letter = letters[index] if letters_end - letter_count == 1 else folded[index]
                key = extend_key(key, letter)
                if index == letter_count or letter != folded[index - 1] or not script:
                    loose_key = extend_key(loose_key, letter)
            starts[count], ends[count] = at - text_start, end - text_start
            kinds[count] = NUMBER if kind == WORD and not script else kind
            all_flags[count], scripts[count] = flags, script if kind == WORD else 0
            keys[count], loose_keys[count], first_letter[count] = key, loose_key, letter_count
            count, letter_count, at, flags = count + 1, letters_end, end, 0
        text_start = text_end
    first[len(lengths)], first_letter[count] = count, letter_count
    return count


def blank_tokens(texts: int, count: int, letters: int) -> Tokens:
    wide, narrow = np.empty((3, count + 1), np.int32), np.empty((3, count), np.int8)
    keys, spelt, first = np.empty((2, count), np.int64), np.empty((2, letters), np.int32), np.empty(texts + 1, np.int32)
    sorts = narrow[0], narrow[1], narrow[2]
    return Tokens(first, wide[0, :count], wide[1, :count], *sorts, keys[0], keys[1], wide[2], spelt[0], spelt[1])


def tokenise(texts: Sequence[str]) -> Tokens:
    codes, lengths = code_points("".join(texts)), np.fromiter(map(len, texts), np.int64, len(texts))
    # Every character could be a token, but in real text a third of that room is enough.
    for capacity in (len(codes) // 3 + 100, len(codes)):
        tokens = blank_tokens(len(texts), capacity, len(codes))
        if (count := _tokenise(codes, lengths, TABLE, tokens)) != MISSING:
            break
    letters = tokens.first_letter[count]
    spelt = tokens.first_letter[: count + 1], tokens.letters[:letters], tokens.folded[:letters]
    return Tokens._make((tokens.first, *[array[:count] for array in tokens[1:8]], *spelt))


def spans_between(bounds: Ints) -> Ints:
    """Rows of (first token, one past the last). `spans_between(tokens.first)` has a row for each text."""
    spans = np.empty((len(bounds) - 1, 2), np.int32)
    spans[:, 0], spans[:, 1] = bounds[:-1], bounds[1:]
    return spans


def spellings(tokens: Tokens, *, folded: bool = False) -> list[str]:
    """Each token's letters as a string. It is slow: for training, not for a batch of messages."""
    text, bounds = text_of(tokens.folded if folded else tokens.letters), tokens.first_letter.tolist()
    return [text[bounds[token] : bounds[token + 1]] for token in range(len(tokens.kind))]
