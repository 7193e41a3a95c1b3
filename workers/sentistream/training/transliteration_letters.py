"""Trains the network that scores each letter's readings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numba
import numpy as np

from sentistream.arabizi.transliteration.alphabet import LATIN_LETTERS, LATIN_SYMBOLS, STEPS, packed
from sentistream.arabizi.transliteration.letters import (
    CLUES,
    MARGIN,
    OUTPUT_SHIFT,
    ROW_BITS,
    WIDTH,
    Network,
    find_clues,
)
from sentistream.arabizi.transliteration.search import MAX_READING_LETTERS, MAX_READINGS
from sentistream.text.kernels import Floats, Ints, kernel
from sentistream.text.tokens import MAX_LETTERS
from sentistream.training.transliteration_alignment import align, plain, rule_readings

_WORST_LETTER_FIT = -3.0  # A pair whose letters fit worse than this on average is a translation or a slip.
_EPOCHS = 12
_RATE = 0.02
_CLUE_DROPOUT = 0.15
_UNIT_DROPOUT = 0.1
_TRUST = 0.7  # The weight of the network's scores beside those of the language models.
_HIDDEN_STEPS = 128
_OUTPUT_STEPS = STEPS * (1 << OUTPUT_SHIFT) // _HIDDEN_STEPS


class Example(NamedTuple):
    word: str
    spelling: str
    style: int
    weight: float


class Weights(NamedTuple):
    clue_rows: Floats
    letter_rows: Floats
    style_rows: Floats
    reading_rows: Floats


@kernel
def _all_clues(bounds: Ints, letters: Ints, word: Ints, clues: Ints) -> None:
    for number in range(len(bounds) - 1):
        start, length = bounds[number], bounds[number + 1] - bounds[number]
        for at in range(length + MARGIN):
            word[MARGIN + at] = letters[start + at] if at < length else 0
        for at in range(length):
            find_clues(word, length, at, clues[start + at])


@numba.njit(fastmath=True, cache=True)  # type: ignore[untyped-decorator]
def _descend(
    weights: Weights, first_reading: Ints, clues: Ints, cases: Ints, order: Ints, rates: Floats, seed: int, cd, ud
) -> None:
    """Stochastic gradient descent on the cross-entropy of each letter's reading, with dropout."""
    np.random.seed(seed)
    clue_rows, letter_rows, style_rows, reading_rows = weights
    hidden, slope = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    scores, kept = np.empty(MAX_READINGS, np.float32), np.empty(CLUES, np.bool_)
    masks = ((np.random.random((4096, WIDTH)) > ud) / (1 - ud)).astype(np.float32)
    boost = np.float32(1 / (1 - cd))
    for step in range(len(order)):
        case, mask = order[step], masks[np.random.randint(len(masks))]
        letter, style, answer = cases[case, 0], cases[case, 1], cases[case, 2]
        for unit in range(WIDTH):
            hidden[unit] = letter_rows[letter, unit] + style_rows[style, letter, unit] + style_rows[style, 0, unit]
        for clue in range(CLUES):
            kept[clue] = np.random.random() > cd
            if kept[clue]:
                row = clues[case, clue]
                for unit in range(WIDTH):
                    hidden[unit] += boost * clue_rows[row, unit]
        for unit in range(WIDTH):
            hidden[unit], slope[unit] = max(hidden[unit], np.float32(0)) * mask[unit], 0
        first, count = first_reading[letter], first_reading[letter + 1] - first_reading[letter]
        best, total = np.float32(-1e9), np.float32(0)
        for reading in range(count):
            score = np.float32(0)
            for unit in range(WIDTH):
                score += hidden[unit] * reading_rows[first + reading, unit]
            scores[reading], best = score, max(best, score)
        for reading in range(count):
            scores[reading] = np.exp(max(scores[reading] - best, np.float32(-20)))
            total += scores[reading]
        if scores[answer - first] > 0.998 * total:
            continue
        for reading in range(first, first + count):
            error = rates[step] * (np.float32(reading == answer) - scores[reading - first] / total)
            for unit in range(WIDTH):
                slope[unit] += error * reading_rows[reading, unit]
                reading_rows[reading, unit] += error * hidden[unit]
        for unit in range(WIDTH):
            slope[unit] *= mask[unit] * np.float32(hidden[unit] > 0)
            letter_rows[letter, unit] += slope[unit]
            style_rows[style, letter, unit] += slope[unit]
            style_rows[style, 0, unit] += slope[unit]
        for clue in range(CLUES):
            if kept[clue]:
                row = clues[case, clue]
                for unit in range(WIDTH):
                    clue_rows[row, unit] += slope[unit]


def _read_letters(examples: Sequence[Example]) -> tuple[Ints, Ints, list[str], Ints]:
    """The words' bounds, then for each letter its symbol, its reading, and whether its word's alignment is sound."""
    words, spellings = [example.word for example in examples], [plain(example.spelling) for example in examples]
    sizes, totals = align(words, spellings)
    bounds, codes = packed(words)
    lengths, readings = np.diff(bounds), []
    for spelling, word_sizes in zip(spellings, np.split(sizes, bounds[1:-1]), strict=True):
        at = 0
        for size in word_sizes.tolist():
            readings.append(spelling[at : at + size])
            at += size
    return bounds, LATIN_SYMBOLS[codes], readings, (totals > _WORST_LETTER_FIT * (lengths + 1)).repeat(lengths)


def _inventory(seen: Counter[tuple[int, str]]) -> list[tuple[int, str]]:
    """By letter: the readings that the rules give it, and those seen a few times."""
    ruled = rule_readings()
    inventory = []
    for letter in range(len(LATIN_LETTERS)):
        learnt = [pair for pair, count in seen.most_common() if pair[0] == letter and count >= 4]
        inventory += list(dict.fromkeys([pair for pair in ruled if pair[0] == letter] + learnt))[:MAX_READINGS]
    return inventory


def fit_network(examples: Sequence[Example], blends: Floats) -> Network:
    """`blends` has a row for each style that the network will write: its share of each style of the examples."""
    bounds, letters, readings, sound = _read_letters(examples)
    pairs = list(zip(letters.tolist(), readings, strict=True))
    inventory = _inventory(Counter(pair for pair, is_sound in zip(pairs, sound, strict=True) if is_sound))
    numbers = {pair: number for number, pair in enumerate(inventory)}
    answers = np.array([numbers.get(pair, -1) for pair in pairs])
    first_reading = np.searchsorted([letter for letter, _ in inventory], np.arange(len(LATIN_LETTERS) + 1))
    clues = np.empty((len(letters), CLUES), np.int32)
    _all_clues(bounds, letters, np.zeros(MAX_LETTERS + 2 * MARGIN, np.int8), clues)
    styles, importance = np.array([example[2:] for example in examples]).repeat(np.diff(bounds), axis=0).T
    cases = np.stack([letters, styles, answers], axis=1).astype(np.int32)

    random = np.random.default_rng(0)
    weights = Weights(
        np.zeros((1 << ROW_BITS, WIDTH), np.float32),
        random.normal(0.1, 0.2, (len(LATIN_LETTERS), WIDTH)).astype(np.float32),
        np.zeros((blends.shape[1], len(LATIN_LETTERS), WIDTH), np.float32),
        random.normal(0, 0.1, (len(inventory), WIDTH)).astype(np.float32),
    )
    for epoch in range(_EPOCHS):
        repeats = (importance + random.random(len(cases))).astype(int) * (sound & (answers >= 0))
        order = random.permutation(np.arange(len(cases)).repeat(repeats))
        rates = _RATE * (1 - np.linspace(epoch, epoch + 1, len(order), dtype=np.float32) / _EPOCHS)
        _descend(weights, first_reading, clues, cases, order, rates, epoch, _CLUE_DROPOUT, _UNIT_DROPOUT)

    style_rows = weights.letter_rows + np.tensordot(blends, weights.style_rows + weights.style_rows[:, :1], 1)
    spelt = [[*map(ord, reading.ljust(MAX_READING_LETTERS, "\0"))] for _, reading in inventory]
    return Network(
        np.rint(weights.clue_rows * _HIDDEN_STEPS).clip(-127, 127).astype(np.int8),
        np.rint(style_rows * _HIDDEN_STEPS).astype(np.int16),
        first_reading.astype(np.int32),
        np.rint(weights.reading_rows * _OUTPUT_STEPS * _TRUST).astype(np.int16),
        np.array(spelt, np.int32),
    )
