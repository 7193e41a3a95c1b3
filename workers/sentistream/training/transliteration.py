"""Trains the transliterator, and measures it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log
from pathlib import Path

import numpy as np

from sentistream.arabizi.lexicon import DATA, read_lexicon
from sentistream.arabizi.transliteration.alphabet import STEPS, arabic_only, comparable
from sentistream.arabizi.transliteration.context import Bigrams
from sentistream.arabizi.transliteration.index import index_arrays
from sentistream.arabizi.transliteration.known import ODDS, Known
from sentistream.arabizi.transliteration.rules import letter_rules
from sentistream.arabizi.transliteration.search import Speller
from sentistream.arabizi.transliteration.transliterator import Transliterator
from sentistream.arabizi.transliteration.word_list import read_word_list
from sentistream.errors import SentistreamError
from sentistream.messages import Dialect
from sentistream.store import Model
from sentistream.training.transliteration_arabic import build_bigrams, build_speller, with_vocabulary
from sentistream.training.transliteration_corpora import (
    ALGERIAN,
    FOREIGN_WORDS,
    LEXICON,
    MOROCCAN,
    STYLES,
    Pairs,
    Parallel,
    Texts,
    latin_words,
    read_parallel,
    read_texts,
)
from sentistream.training.transliteration_foreign import Evidence, ForeignModel, fit_foreign
from sentistream.training.transliteration_letters import Example, adapt_network, fit_network
from sentistream.training.transliteration_sentences import match_words
from sentistream.training.transliteration_words import QUANTITY, build_known, searched_spellings

_STYLE_WEIGHTS = (1.5, 1.5, 0.6, 0.5, 1, 0.3)
# Algerian blends its corpus's spelling by ear, the lexicon's regular one, and Moroccan, which keeps more vowels.
_BLENDS = np.eye(len(_STYLE_WEIGHTS))[: FOREIGN_WORDS + 1]
_BLENDS[ALGERIAN, [ALGERIAN, LEXICON, MOROCCAN]] = 0.45, 0.35, 0.2
_BLENDS[FOREIGN_WORDS] = (_BLENDS[FOREIGN_WORDS] + _BLENDS[ALGERIAN]) / 2  # A word judged foreign may not be.
_FEWEST_USES = 2
_RAREST_ARABIC = 4e-8
_SURE, _SELF_TAUGHT_WEIGHT, _RULE_WEIGHT = 0.8, 0.4, 3
_TAUGHT_ODDS = 8 * STEPS
_NO_PAIRS = (
    "no pair has a word in Latin letters on its first side and Arabic script on its second; are the columns swapped?"
)


def _frequencies(language: str, rarest: float) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return {word: share for word, share in get_frequency_dict(language).items() if share > rarest}


def _latin_frequencies(language: str, rarest: float) -> dict[str, float]:
    """Writers often leave out accents, so a word's bare form is as common as it is."""
    shares, frequencies = _frequencies(language, rarest), dict[str, float]()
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


def _examples(pairs: Sequence[Pairs]) -> list[Example]:
    """A common word counts for little more than a rare one, since the network is asked about rare words."""
    return [
        Example(word, spelling, style, _STYLE_WEIGHTS[style] * count / counts.total() * (1 + 0.3 * log(counts.total())))
        for style, words in enumerate(pairs)
        for word, counts in words.items()
        for spelling, count in counts.items()
    ]


def _self_taught(speller: Speller, words: Sequence[str]) -> list[Example]:
    """Algerian words that have no spelling in any corpus, with the search's own where it is sure."""
    found = zip(words, searched_spellings(speller, words, ALGERIAN), strict=True)
    return [
        Example(word, best[0][0], ALGERIAN, _SELF_TAUGHT_WEIGHT) for word, best in found if best and best[0][1] > _SURE
    ]


def _model(speller: Speller, known: Known, bigrams: Bigrams, foreign: ForeignModel) -> Model:
    arrays = speller.arrays() | known.arrays() | index_arrays("bigrams", bigrams.pairs)
    return Model(
        {"foreign_bias": foreign.bias}, arrays | {"bigram_scores": bigrams.scores, "foreign_weights": foreign.weights}
    )


def build_transliteration(data: Path) -> Model:
    """The shipped model, from the public corpora, the lexicon, and wordfreq's Arabic, French and English lists."""
    return _build(read_parallel(data), read_texts(data))


def _build(parallel: Parallel, texts: Texts) -> Model:
    pairs = parallel.pairs
    leanings = _add_lexicon(pairs[LEXICON])
    spelt = {word for style in pairs[: LEXICON + 1] for word in style}
    counts = Counter(word for messages in texts.latin for message in messages for word in message)
    frequencies = [_latin_frequencies(language, 2e-7) for language in ("fr", "en")]
    words = {word for word, count in counts.items() if count >= _FEWEST_USES} | spelt | set(leanings)
    words |= {
        word for each, rarest in zip(frequencies, (2e-6, 1e-5), strict=True) for word in each if each[word] > rarest
    }
    words = {word for word in words if not QUANTITY.fullmatch(word) or leanings.get(word, 0) < 0}
    unspelt = sorted({word for message in texts.latin[ALGERIAN] for word in message} - spelt)
    foreign = fit_foreign(Evidence(parallel.tags, leanings, frequencies, spelt, counts), sorted({*words, *unspelt}))

    general = {
        word: 1e7 * share for word, share in _frequencies("ar", _RAREST_ARABIC).items() if arabic_only(word) == word
    }
    examples = _examples(pairs)
    speller = build_speller(fit_network(examples, _BLENDS), pairs, texts.arabic, general)
    examples += _self_taught(speller, [word for word in unspelt if 4 < len(word) < 14 and foreign.odds[word] < -STEPS])
    speller = speller._replace(network=fit_network(examples, _BLENDS))
    known = build_known(speller, pairs, {word: foreign.odds[word] for word in words}, counts)
    known = known.with_words(read_word_list(DATA / "preferred.tsv"), _TAUGHT_ODDS)
    return _model(speller, known, build_bigrams(texts.bigrams), foreign)


def train_transliteration(pairs: Sequence[tuple[str, str]], base: Model | None) -> Model:
    """A model from (Arabizi, Arabic) words or sentences, alone or on top of `base`, for every dialect.

    A word that the Arabic side keeps in Latin letters is learnt as foreign.
    """
    matches = match_words(pairs)
    uses: Pairs = defaultdict(Counter)
    for match in matches:
        if len(match.words) == 1:
            uses[match.words[0]][match.spelling] += 1
    commonest = {word: counts.most_common(1)[0][0] for word, counts in uses.items()}
    spelt = {word: kept for word, counts in uses.items() if (kept := Counter({s: n for s, n in counts.items() if s}))}
    if not spelt:
        raise SentistreamError(_NO_PAIRS)
    base = base or _from_scratch(spelt)
    speller = Speller.load(base)
    speller = speller._replace(network=adapt_network(speller.network, _examples([spelt])))
    speller = with_vocabulary(speller, {spelling for counts in spelt.values() for spelling in counts})
    known = Known.load(base.arrays).with_words(commonest, _TAUGHT_ODDS)
    return Model(base.settings, {**base.arrays, **speller.arrays(), **known.arrays()})


def _from_scratch(spelt: Pairs) -> Model:
    """No corpus is used. The letter rules cover letters that the pairs lack, and the lexicon tells foreign words."""
    pairs: list[Pairs] = [spelt, *({} for _ in STYLES[1:])]
    ruled = [
        Example(letters, readings[0], ALGERIAN, _RULE_WEIGHT)
        for (letters, place), readings in letter_rules().items()
        if readings[0] and not place
    ]
    network = fit_network(_examples(pairs) + ruled, np.ones((len(_BLENDS), 1)))
    counts: Counter[str] = sum(spelt.values(), Counter())
    speller = build_speller(network, [spelt] * ODDS, [counts] * ODDS, {})
    leanings = _add_lexicon(defaultdict(Counter))
    tags = [[(word, leaning > 0) for word, leaning in leanings.items()]]
    words = [word for word, leaning in leanings.items() if leaning > 0 and not QUANTITY.fullmatch(word)]
    foreign = fit_foreign(Evidence(tags, {}, [{}, {}], set(spelt), Counter()), words)
    return _model(speller, build_known(speller, pairs, foreign.odds, Counter()), build_bigrams(Counter()), foreign)


def word_accuracy(transliterator: Transliterator, pairs: Sequence[tuple[str, str]], dialect: Dialect = "dz") -> float:
    """The share of Arabizi words that are written as the pairs write them, whatever their spaces and vowel marks."""
    written = transliterator([source for source, _ in pairs], dialect, all_words=True).spellings()
    right = [
        comparable(arabic_only("".join(written[token] for token in match.tokens))) == comparable(match.spelling)
        for match in match_words(pairs)
        if match.spelling
        for _ in match.tokens
    ]
    if not right:
        raise SentistreamError(_NO_PAIRS)
    return sum(right) / len(right)
