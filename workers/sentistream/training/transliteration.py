"""Trains the transliterator, and measures it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from pathlib import Path

import numpy as np

from sentistream.arabizi.lexicon import read_lexicon
from sentistream.arabizi.transliteration.alphabet import arabic_only
from sentistream.arabizi.transliteration.context import Bigrams
from sentistream.arabizi.transliteration.index import index_arrays
from sentistream.arabizi.transliteration.known import Known
from sentistream.arabizi.transliteration.letters import Network
from sentistream.arabizi.transliteration.search import Speller
from sentistream.store import Model
from sentistream.text.kernels import Ints
from sentistream.training.transliteration_arabic import build_bigrams, build_speller
from sentistream.training.transliteration_corpora import (
    FOREIGN_WORDS,
    LEXICON,
    Pairs,
    Parallel,
    Texts,
    latin_words,
    read_parallel,
    read_texts,
)
from sentistream.training.transliteration_foreign import Evidence, fit_foreign
from sentistream.training.transliteration_letters import Example, fit_network
from sentistream.training.transliteration_words import QUANTITY, build_known

_STYLE_WEIGHTS = (1.5, 1.5, 0.6, 0.5, 1, 0.3)
# Algerian is written halfway between the spelling by ear of its corpus and the lexicon's more regular one.
_BLENDS = np.eye(len(_STYLE_WEIGHTS))[: FOREIGN_WORDS + 1]
_BLENDS[0, [0, LEXICON]] = 0.5
_FEWEST_USES = 3


def _frequencies(language: str, rarest: float) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return {word: share for word, share in get_frequency_dict(language).items() if share > rarest}


def _latin_frequencies(language: str, rarest: float) -> dict[str, float]:
    """Writers often leave out accents, so a word's bare form is as common as it is."""
    shares, frequencies = _frequencies(language, rarest), {}
    for share, words in zip(shares.values(), latin_words(list(shares)), strict=True):
        if len(words) == 1:
            frequencies.setdefault(words[0], share)
            frequencies.setdefault(words[0].replace("é", "e").replace("ç", "c"), share)
    return frequencies


def _add_lexicon(pairs: Pairs) -> dict[str, float]:
    """Add the lexicon's spellings, and return how far each word leans to being foreign."""
    entries, leanings = read_lexicon(), {}
    for entry, words in zip(entries, latin_words([entry.word for entry in entries]), strict=True):
        if len(words) == 1:
            leanings[words[0]] = (0.5 if entry.spellings else 1) if entry.foreign else -1
            for rank, spelling in enumerate(entry.spellings):
                pairs[words[0]][arabic_only(spelling)] += 1 if rank else 2
    return leanings


def _fit_letters(pairs: Sequence[Pairs]) -> Network:
    examples = [
        Example(word, spelling, style, _STYLE_WEIGHTS[style] * count / counts.total() * (1 + 0.3 * log(counts.total())))
        for style, words in enumerate(pairs)
        for word, counts in words.items()
        for spelling, count in counts.items()
    ]
    return fit_network(examples, _BLENDS)


def _model(speller: Speller, known: Known, bigrams: Bigrams, foreign_weights: Ints, foreign_bias: int) -> Model:
    arrays = {
        **speller.network._asdict(),
        "letter_model": speller.letter_model,
        **index_arrays("vocabulary", speller.vocabulary),
        "word_scores": speller.word_scores,
        **known.arrays(),
        **index_arrays("bigrams", bigrams.pairs),
        "bigram_scores": bigrams.scores,
        "foreign_weights": foreign_weights,
    }
    return Model({"foreign_bias": foreign_bias}, arrays)


def build_transliteration(data: Path) -> Model:
    """The shipped model, from the public corpora, the lexicon, and wordfreq's Arabic, French and English lists."""
    return _build(read_parallel(data), read_texts(data))


def _build(parallel: Parallel, texts: Texts) -> Model:
    pairs = parallel.pairs
    leanings = _add_lexicon(pairs[LEXICON])
    general = {word: 1e7 * share for word, share in _frequencies("ar", 2e-7).items() if arabic_only(word) == word}
    speller = build_speller(_fit_letters(pairs), pairs, texts.arabic, general)

    counts = Counter(word for messages in texts.latin for message in messages for word in message)
    frequencies = [_latin_frequencies(language, 2e-7) for language in ("fr", "en")]
    spelt = {word for style in pairs[: LEXICON + 1] for word in style}
    words = {word for word, count in counts.items() if count >= _FEWEST_USES} | spelt | set(leanings)
    words |= {
        word for each, rarest in zip(frequencies, (2e-6, 1e-5), strict=True) for word in each if each[word] > rarest
    }
    words = {word for word in words if not QUANTITY.fullmatch(word) or leanings.get(word, 0) < 0}
    foreign = fit_foreign(Evidence(parallel.tags, leanings, frequencies, spelt, counts), sorted(words))
    known = build_known(speller, pairs, foreign.odds, counts)
    return _model(speller, known, build_bigrams(texts.bigrams), foreign.weights, foreign.bias)
