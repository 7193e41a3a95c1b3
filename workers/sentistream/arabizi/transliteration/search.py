"""Beam search for the Arabic spelling of a word that is in no table. Its cost is linear in the word's length."""

from typing import NamedTuple, Self

import numpy as np

from sentistream.arabizi.transliteration.alphabet import ARABIC_LETTERS, ARABIC_SYMBOLS, LATIN_SYMBOLS, STEPS
from sentistream.arabizi.transliteration.index import Index, load_index, row_of
from sentistream.arabizi.transliteration.letters import CLUES, MARGIN, WIDTH, Network, find_clues, score_readings
from sentistream.store import Model
from sentistream.text.hashing import EMPTY_KEY, MISSING, extend_key
from sentistream.text.kernels import Ints, kernel
from sentistream.text.tokens import MAX_LETTERS

# A style is a way of spelling: one for each dialect, in the order of DIALECTS, and then that of foreign words.
FOREIGN_STYLE = 3
MAX_READINGS = 32
MAX_READING_LETTERS = 3
HISTORIES = len(ARABIC_LETTERS) ** 3
BEAM = 8
WORD_STEP = 2  # Word scores are stored in these steps, to fit a byte.

_READING_REACH = 6 * STEPS  # How far behind a letter's best reading another may be, and still be tried.
_SCORE, _HISTORY, _KEY, _PARENT, _READING = range(5)
_NO_SCORE = -(1 << 40)


class Speller(NamedTuple):
    network: Network
    letter_model: Ints  # By the last three Arabic letters and the next one, or 0 for the word's end.
    vocabulary: Index
    word_scores: Ints  # By Arabic word, a score for each dialect, and then its frequency in Arabic text.
    latin_symbols: Ints
    arabic_symbols: Ints

    @classmethod
    def load(cls, model: Model) -> Self:
        arrays = model.arrays
        network = Network(*(arrays[name] for name in Network._fields))
        vocabulary = load_index("vocabulary", arrays)
        return cls(network, arrays["letter_model"], vocabulary, arrays["word_scores"], LATIN_SYMBOLS, ARABIC_SYMBOLS)


class _Scratch(NamedTuple):
    word: Ints
    clues: Ints
    hidden: Ints
    scores: Ints
    ranking: Ints
    paths: Ints


class Spelled(NamedTuple):
    """Spelling n is `codes[bounds[n] : bounds[n + 1]]`."""

    bounds: Ints
    codes: Ints
    scores: Ints


@kernel
def _rank(ranking: Ints, count: int, item: int) -> int:
    """Insert into a descending list that drops what it has no room for. Returns its new length."""
    at = min(count, len(ranking) - 1)
    if at < count and item <= ranking[at]:
        return count
    while at and ranking[at - 1] < item:
        ranking[at] = ranking[at - 1]
        at -= 1
    ranking[at] = item
    return min(count + 1, len(ranking))


@kernel
def _advance(speller: Speller, scratch: _Scratch, at: int, alive: int) -> int:
    """Extend the paths by each likely reading of letter `at`, and keep the best. Returns how many those are."""
    _, _, _, scores, ranking, paths = scratch
    letter, letters = scratch.word[MARGIN + at], speller.network.reading_letters
    first = int(speller.network.first_reading[letter])
    readings = int(speller.network.first_reading[letter + 1]) - first
    best, count = _NO_SCORE, 0
    for reading in range(readings):
        best = max(best, int(scores[reading]))
    for reading in range(readings):
        if scores[reading] < best - _READING_REACH:
            continue
        for parent in range(alive):
            score, history = int(paths[at, parent, _SCORE] + scores[reading]), int(paths[at, parent, _HISTORY])
            for place in range(MAX_READING_LETTERS):
                if not letters[first + reading, place]:
                    break
                history = history % HISTORIES * 32 + int(speller.arabic_symbols[letters[first + reading, place]])
                score += int(speller.letter_model[history])
            count = _rank(ranking, count, score << 16 | parent << 8 | reading)
    for path in range(count):
        parent, reading = ranking[path] >> 8 & 255, first + (ranking[path] & 255)
        history, key = int(paths[at, parent, _HISTORY]), int(paths[at, parent, _KEY])
        for place in range(MAX_READING_LETTERS):
            if not letters[reading, place]:
                break
            symbol = int(speller.arabic_symbols[letters[reading, place]])
            history, key = (history * 32 + symbol) % HISTORIES, extend_key(key, symbol)
        paths[at + 1, path, _SCORE], paths[at + 1, path, _HISTORY] = ranking[path] >> 16, history
        paths[at + 1, path, _KEY], paths[at + 1, path, _PARENT], paths[at + 1, path, _READING] = key, parent, reading
    return count


@kernel
def _rank_words(speller: Speller, scratch: _Scratch, length: int, alive: int, style: int) -> int:
    """Rank the finished paths, now as whole words. Returns how many there are."""
    paths, count = scratch.paths, 0
    for path in range(alive):
        if paths[length, path, _KEY] == EMPTY_KEY:
            continue
        score = int(paths[length, path, _SCORE]) + int(speller.letter_model[paths[length, path, _HISTORY] * 32])
        row = row_of(speller.vocabulary, paths[length, path, _KEY])
        if row != MISSING:
            score += int(speller.word_scores[row, style % FOREIGN_STYLE]) * WORD_STEP
        count = _rank(scratch.ranking, count, score << 16 | path)
    return count


@kernel
def _write_path(letters: Ints, scratch: _Scratch, length: int, path: int, codes: Ints, end: int) -> int:
    for at in range(length, 0, -1):
        scratch.paths[at, 0, _SCORE] = scratch.paths[at, path, _READING]
        path = scratch.paths[at, path, _PARENT]
    for at in range(1, length + 1):
        for place in range(MAX_READING_LETTERS):
            codes[end] = letters[scratch.paths[at, 0, _SCORE], place]
            end += codes[end] != 0
    return end


@kernel
def _spell(speller: Speller, codes: Ints, spans: Ints, styles: Ints, scratch: _Scratch, spelled: Spelled) -> None:
    word, clues, hidden, scores, ranking, paths = scratch
    each, end = len(spelled.scores) // len(spans), 0
    paths[0, 0, _KEY] = EMPTY_KEY
    for number in range(len(spans)):
        start, length = spans[number, 0], spans[number, 1] - spans[number, 0]
        for at in range(length + MARGIN):
            word[MARGIN + at] = speller.latin_symbols[codes[start + at]] if at < length else 0
        alive = 1
        for at in range(length):
            find_clues(word, length, at, clues)
            score_readings(speller.network, styles[number], word[MARGIN + at], clues, hidden, scores)
            alive = _advance(speller, scratch, at, alive)
        alive = _rank_words(speller, scratch, length, alive, styles[number])
        for place in range(each):
            if place < alive:
                end = _write_path(
                    speller.network.reading_letters, scratch, length, ranking[place] & 255, spelled.codes, end
                )
                spelled.scores[number * each + place] = ranking[place] >> 16
            spelled.bounds[number * each + place + 1] = end


def spell(speller: Speller, codes: Ints, spans: Ints, styles: Ints, beam: int = BEAM, each: int = 1) -> Spelled:
    """The best `each` spellings of each span of LATIN_LETTERS. Where there are fewer, the rest are empty."""
    room = int((spans[:, 1] - spans[:, 0]).sum()) * each * MAX_READING_LETTERS + 1
    count = len(spans) * each
    spelled = Spelled(np.zeros(count + 1, np.int32), np.empty(room, np.int32), np.zeros(count, np.int32))
    if count:
        scratch = _Scratch(
            np.zeros(MAX_LETTERS + 2 * MARGIN, np.int8),
            np.empty(CLUES, np.int32),
            np.empty(WIDTH, np.int16),
            np.empty(MAX_READINGS, np.int32),
            np.empty(beam, np.int64),
            np.zeros((MAX_LETTERS + 1, beam, 5), np.int64),
        )
        _spell(speller, codes, spans, styles, scratch, spelled)
    return spelled
