"""Language models of Arabic script: of letters, of words, and of pairs of words.

The weights here are those of a log-linear model over the search's candidates, fitted to words held out of train.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from sentistream.arabizi.transliteration.alphabet import ARABIC_SYMBOLS, STEPS, folded, packed, word_keys
from sentistream.arabizi.transliteration.context import Bigrams
from sentistream.arabizi.transliteration.index import build_index
from sentistream.arabizi.transliteration.letters import Network
from sentistream.arabizi.transliteration.search import WORD_STEP, Speller
from sentistream.arabizi.transliteration.alphabet import LATIN_SYMBOLS
from sentistream.text.hashing import extend_key
from sentistream.text.kernels import Floats, Ints
from sentistream.training.transliteration_corpora import LEXICON, Pairs

_ORDER = 4
_LETTER_WEIGHT = 0.2
_LETTER_BONUS = 0.9  # For each letter written, or the shortest spelling would always be the likeliest.
_BIGRAM_WEIGHT = 0.5
_FEWEST_BIGRAMS = 3

# By dialect: for being a word at all, then for the log of its count in the dialect's text, in all Maghrebi and other
# text, in general Arabic, among the dialect's own spellings, and among all spellings.
_WORD_WEIGHTS = ((1.9, 0.15, 0.45, 0.0, 0.7, 0.3), (1.4, 0.15, 0.25, 0.05, 0.9, 0.4), (1.8, 0.1, 0.2, 0.1, 1.2, 0.4))


def _in_steps(scores: Floats, step: int = 1) -> Ints:
    return np.rint(scores * STEPS / step).clip(-127, 127).astype(np.int8)


def _folded_counts(counts: Iterable[tuple[str, float]]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for word, count in counts:
        totals[folded(word)] += count  # type: ignore[assignment]
    return totals


def letter_probabilities(words: Mapping[str, float]) -> Floats:
    """By three letters and the next, its probability in the weighted words, with Witten-Bell smoothing."""
    bounds, codes = packed([" " * (_ORDER - 1) + word.replace(" ", "") + " " for word in words])
    symbols = ARABIC_SYMBOLS[codes].astype(np.int64)
    grams = sum(np.roll(symbols, back) * 32**back for back in range(_ORDER))
    weights = np.fromiter(words.values(), float).repeat(np.diff(bounds))
    weights[(symbols == 0) & (np.roll(symbols, 1) == 0)] = 0
    probabilities = np.full(32, 1 / 32)
    for order in range(1, _ORDER + 1):
        counts = np.bincount(grams % 32**order, weights, 32**order).reshape(-1, 32)
        kinds = 2 * np.minimum(counts, 1).sum(axis=1, keepdims=True) + 1
        shorter = np.resize(probabilities, counts.shape)
        probabilities = (counts + kinds * shorter) / (counts.sum(axis=1, keepdims=True) + kinds)
    return probabilities.ravel()


def build_speller(
    network: Network, pairs: Sequence[Pairs], texts: Sequence[Counter[str]], general: Mapping[str, float]
) -> Speller:
    """`texts` has word counts by dialect and then for other Arabic; `general` has counts in ten million words."""
    in_text = [_folded_counts(counts.items()) for counts in texts]
    in_general = _folded_counts(general.items())
    spelt = [_folded_counts((spelling, 1) for counts in style.values() for spelling in counts) for style in pairs]
    words = list(dict.fromkeys(word for counts in (*spelt, *in_text, in_general) for word in counts))
    text_counts, spelt_counts = (
        np.array([[counts[word] for word in words] for counts in group]) for group in (in_text, spelt)
    )
    general_counts = np.array([in_general[word] for word in words])
    all_text, all_spelt = text_counts.sum(axis=0), spelt_counts.sum(axis=0)
    spelt_counts[0] += spelt_counts[LEXICON]

    columns = []
    for dialect, (base, *weights) in enumerate(_WORD_WEIGHTS):
        counts = [text_counts[dialect], all_text, general_counts, spelt_counts[dialect], all_spelt]
        columns.append(base + np.dot(weights, np.log1p(counts)))
    columns.append(np.log1p(all_text + general_counts / 100))
    vocabulary, places = build_index(word_keys(ARABIC_SYMBOLS, words))

    commonness = np.log1p(all_text + 2 * all_spelt).tolist()
    letters = np.log(
        letter_probabilities({word: weight for word, weight in zip(words, commonness, strict=True) if weight})
    )
    letter_model = _in_steps(_LETTER_WEIGHT * letters + _LETTER_BONUS)
    word_scores = _in_steps(np.column_stack(columns)[places], WORD_STEP)
    return Speller(network, letter_model, vocabulary, word_scores, LATIN_SYMBOLS, ARABIC_SYMBOLS)


def build_bigrams(counts: Counter[tuple[str, str]]) -> Bigrams:
    """Pointwise mutual information, smoothed towards zero, of the pairs seen a few times."""
    together: Counter[tuple[str, str]] = Counter()
    for (left, right), count in counts.items():
        together[folded(left), folded(right)] += count
    lefts, rights = (_folded_counts((pair[side], count) for pair, count in together.items()) for side in range(2))
    pairs, total = [pair for pair, count in together.items() if count >= _FEWEST_BIGRAMS], together.total()
    ratios = [(together[left, right] + 0.5) / (lefts[left] * rights[right] / total + 0.5) for left, right in pairs]
    left_keys, right_keys = (word_keys(ARABIC_SYMBOLS, [pair[side] for pair in pairs]).tolist() for side in range(2))
    keys = [extend_key(extend_key(0, left), right) for left, right in zip(left_keys, right_keys, strict=True)]
    index, places = build_index(np.array(keys, np.int64))
    return Bigrams(index, _in_steps(_BIGRAM_WEIGHT * np.log(ratios))[places])
