"""How likely each word of a message is in each language: by its frequency if it is listed, else by its letters.

A cost is a negative log probability, in steps of 1 / STEPS_PER_NAT.
"""

from typing import NamedTuple

from sentistream.text.hashing import EMPTY_KEY, MISSING, extend_key
from sentistream.text.kernels import Ints, kernel
from sentistream.text.tokens import STRETCHED, Tokens

STEPS_PER_NAT = 12
LONGEST_RUN = 5
LETTER_BITS = 12
WORD_EDGE = 32
MARK_SHIFT, MARK_MASK = 40, 0x7FFF

_LETTER_MASK = (1 << LETTER_BITS) - 1
_ALL_BUT_OLDEST = (1 << LETTER_BITS * (LONGEST_RUN - 1)) - 1
_UNSEEN_LETTER = 12 * STEPS_PER_NAT


class Profiles(NamedTuple):
    """Words and runs of letters are each sorted into buckets by the low bits of a key, and marked with 15 other bits.

    That takes 2 bytes an entry, where a table of whole keys would take 32 or more.
    """

    scripts: Ints  # By language, an index into SCRIPTS.
    unlisted_costs: Ints  # By language, of a word not being in its list.
    word_buckets: Ints  # Where each bucket starts in the next three, and then their length.
    word_marks: Ints  # A word has an entry for each language that lists it.
    word_languages: Ints
    word_costs: Ints
    run_buckets: Ints
    run_marks: Ints
    run_costs: Ints  # By run and language, of the run's last letter after the ones before it.


@kernel
def find_run(buckets: Ints, marks: Ints, run: int) -> int:
    """The row of a run of letters, packed LETTER_BITS to a letter, or MISSING."""
    key = extend_key(EMPTY_KEY, run)
    bucket, mark = key & (len(buckets) - 2), (key >> MARK_SHIFT) & MARK_MASK
    for row in range(buckets[bucket], buckets[bucket + 1]):
        if marks[row] == mark:
            return row
    return MISSING


@kernel
def price_word(profiles: Profiles, tokens: Tokens, token: int, costs: Ints, listed: Ints) -> None:
    """Write the word's cost in each language, and add 1 to `listed` for each language that lists it."""
    for language in range(len(costs)):
        costs[language] = profiles.unlisted_costs[language]
    begin, end = int(tokens.first_letter[token]), int(tokens.first_letter[token + 1])
    key, recent, length = EMPTY_KEY, WORD_EDGE, 1
    for at in range(begin, end + 1):
        letter = int(tokens.letters[at]) if at < end else WORD_EDGE
        if tokens.flags[token] & STRETCHED and begin < at < end and letter == tokens.letters[at - 1]:
            continue
        if at < end:
            key = extend_key(key, letter)
        recent = (recent & _ALL_BUT_OLDEST) << LETTER_BITS | letter & _LETTER_MASK
        length, row = min(length + 1, LONGEST_RUN), MISSING
        while length:
            row = find_run(profiles.run_buckets, profiles.run_marks, recent & ((1 << LETTER_BITS * length) - 1))
            if row != MISSING:
                break
            length -= 1
        if row == MISSING:
            for language in range(len(costs)):
                costs[language] += _UNSEEN_LETTER
        else:
            for language in range(len(costs)):
                costs[language] += int(profiles.run_costs[row, language])
    bucket, mark = key & (len(profiles.word_buckets) - 2), (key >> MARK_SHIFT) & MARK_MASK
    for entry in range(profiles.word_buckets[bucket], profiles.word_buckets[bucket + 1]):
        if profiles.word_marks[entry] == mark:
            language = int(profiles.word_languages[entry])
            costs[language] = min(int(costs[language]), int(profiles.word_costs[entry]))
            listed[language] += 1
