"""Builds the shipped router: word and letter profiles of each language, then the network that chooses a route."""

import pickle
import random
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from rebuild.checkpoints import Checkpoints
from rebuild.corpora import Corpora
from rebuild.router.rows import (
    ARABIZI,
    ARABIZI_OR_FRENCH,
    OR,
    Loanwords,
    as_galician,
    corpus_rows,
    general_frequencies,
    gibberish,
    review_rows,
    rows_with_names,
    with_european_accents,
    written_rows,
)
from rebuild.router.variants import clauses, switching, variants
from rebuild.shipped import Job
from sentistream.model_store import Model
from sentistream.nn.dense import DenseNetwork
from sentistream.nn.linear import Linear
from sentistream.routing.evidence import CLOSEST, VOTE_BITS, measure, vote_features, with_votes
from sentistream.routing.profiles import Profiles
from sentistream.routing.roles import Roles
from sentistream.routing.router import OTHER, UNKNOWN, main_scripts
from sentistream.routing.tags import UNDETERMINED
from sentistream.text.kernels import Floats
from sentistream.text.tokens import spans_between, tokenise
from sentistream.training.fitting.adam import averaged, fit_network
from sentistream.training.fitting.regression import fit_softmax, quantised, rarities_of, weighted_inputs
from sentistream.training.router.profiles import make_profiles, without_languages
from sentistream.training.router.trainer import counted_vocabulary
from sentistream.training.router.words import RoutedText, count_words, words_of

# The scored languages, each with the lead in log odds that it needs: a wrong score is worse than none.
_CAUTION = {"pt": 0.25, ARABIZI: 2.0, "fr": 1.5, "ar": 0.0, "en": 1.75, "es": 0.25}
_ROUTES = list(_CAUTION)
# In log odds, chosen on the dev split. A route with many rows would otherwise take whatever is unclear.
_HANDICAPS = {"pt": 1.5, "fr": -0.75, "en": 0.5, "es": 0.35}
_WATCHED = (*_ROUTES, "gl")
_OTHERS = "ca it de nl ro tr id ms eu mt kab ha sw so hi-Latn ur-Latn fa ur pl cs hr sv fi fil und"
_LANGUAGES = (*_WATCHED, *_OTHERS.split())
_ROLES = {"routes": _CAUTION, "watched": len(_WATCHED), "borrower": ARABIZI, "borrows_from": {"fr": 1, "en": 2}}
_VOTED = ("pt", ARABIZI, "fr", "en", "es", "gl")  # And then any other.
_VOTER_ITERATIONS = 45

_WORDS_LISTED = {"pt": 90_000, ARABIZI: 150_000, "fr": 70_000, "ar": 40_000, "en": 60_000, "es": 70_000, "gl": 30_000}
_WORDS_LISTED |= dict.fromkeys(("ca", "it", "de", "nl"), 30_000)
_WORDS_LISTED_OTHERWISE = 15_000
_NEIGHBOUR_OF = {"gl": "pt", "ca": "es", "it": "es"}
# A fold each. Its languages are hidden from that fold's profiles and voter, and stand for languages never seen.
_STRANGERS = (
    ("hi-Latn", "ur-Latn", "ro", "eu", "de", "fa"),
    ("sw", "mt", "ca", "nl", "id", "ms"),
    ("ha", "so", "kab", "it", "tr", "ur"),
)
_STRANGER_WEIGHT = 0.2
Examples = tuple[Floats, NDArray[np.bool_], Floats]
Outcome = TypeVar("Outcome")
Counts = dict[str, dict[str, float]]


def _with_topics_of(neighbour: str, counts: dict[str, float], general: dict[str, float]) -> dict[str, float]:
    """Raise the words that a language shares with its neighbour by as much as the neighbour's messages favour them.

    Otherwise "hotel moderno e pulito" is Spanish, because few reviews were in Italian.
    """
    theirs, total = general_frequencies(neighbour, _WORDS_LISTED[neighbour]), sum(counts.values())
    shared = (word for word in counts if counts[word] >= 3 and 0 < theirs.get(word, 0) < 5 * general.get(word, 0))
    return general | {word: general[word] * max(counts[word] / total / theirs[word], 1) for word in shared}


def _summed(parts: Sequence[Counts]) -> Counts:
    totals: Counts = defaultdict(dict)
    for part in parts:
        for language, counts in part.items():
            total = totals[language]
            total |= {word: total.get(word, 0) + count for word, count in counts.items()}
    return totals


def _profiles(counts: Counts, loanwords: Loanwords, languages: Sequence[str]) -> Profiles:
    arabizi: dict[str, float] = {}
    for counted in counts[ARABIZI], counts[ARABIZI_OR_FRENCH], dict.fromkeys(sorted(loanwords.arabizi), 2.0):
        arabizi |= {word: arabizi.get(word, 0) + counted[word] for word in counted if word not in loanwords.foreign}
    counts = counts | {ARABIZI: arabizi, "pt": with_european_accents(counts["pt"])}
    vocabularies = []
    for language in languages:
        size = _WORDS_LISTED.get(language, _WORDS_LISTED_OTHERWISE)
        general = (
            as_galician(general_frequencies("pt", size)) if language == "gl" else general_frequencies(language, size)
        )
        if language == "pt":
            general = with_european_accents(general)
        if language in _NEIGHBOUR_OF:
            general = _with_topics_of(_NEIGHBOUR_OF[language], counts[_NEIGHBOUR_OF[language]], general)
        vocabularies.append(counted_vocabulary(counts[language], general, size))
    return make_profiles(vocabularies, [3 if language in _WATCHED else 1 for language in languages])


def _right_outputs(label: str) -> list[int]:
    if label == UNDETERMINED:
        return [UNKNOWN]
    return [_ROUTES.index(language) if language in _ROUTES else OTHER for language in label.split(OR)]


def _examples(profiles: Profiles, roles: Roles, voter: Linear, rows: Sequence[RoutedText]) -> Examples:
    tokens = tokenise([row.text for row in rows])
    spans = spans_between(tokens.first)
    scripts = main_scripts(tokens, spans)
    measurements, closest = measure(profiles, roles, tokens, spans, scripts)
    right = np.zeros((len(rows), roles.routes + 2), np.bool_)
    for label in {row.language for row in rows}:
        right[np.ix_([row.language == label for row in rows], _right_outputs(label))] = True
    right[:, : roles.routes] &= profiles.scripts[: roles.routes] == scripts[:, None]
    weights = np.array([row.weight for row in rows]) * (right.any(axis=1) & (closest[:, CLOSEST] >= 0))
    return with_votes(voter, tokens, spans, measurements), right, weights


def _voter(rows: Sequence[RoutedText]) -> Linear:
    votes = {language: vote for vote, language in enumerate(_VOTED)}
    rows = [row for row in rows if row.weight >= 0.05 and OR not in row.language]
    rows = [row for row in rows if row.language not in ("ar", "fa", "ur")]
    tokens = tokenise([row.text for row in rows])
    targets = np.eye(len(_VOTED) + 1)[[votes.get(row.language, len(_VOTED)) for row in rows]]
    features, weights = vote_features(tokens, spans_between(tokens.first)), np.array([row.weight for row in rows])
    rarities = [rarities_of(block, bits) for block, bits in zip(features, VOTE_BITS, strict=True)]
    inputs, offsets = weighted_inputs(features, rarities), np.zeros(targets.shape)
    return quantised(*fit_softmax(inputs, targets, weights, offsets, 0.1, _VOTER_ITERATIONS), rarities)


def _fold_examples(
    profiles: Profiles, voter: Linear, rows: Sequence[RoutedText], languages: Sequence[str], strangers: Sequence[str]
) -> Iterator[Examples]:
    roles = Roles.of(_ROLES | {"languages": languages})
    yield _examples(profiles, roles, voter, [row for row in rows if row.language not in strangers])
    hidden = without_languages(profiles, [number for number, tag in enumerate(languages) if tag in strangers])
    unknown = [
        RoutedText(row.text, UNDETERMINED, row.weight * _STRANGER_WEIGHT) for row in rows if row.language in strangers
    ]
    yield _examples(hidden, roles, voter, unknown)


def _network(examples: Sequence[Examples]) -> DenseNetwork:
    inputs, right, weights = map(np.concatenate, zip(*examples, strict=True))
    fit = partial(fit_network, inputs, right, weights, units=48, steps=30_000, penalty=1e-5, rate=0.005)
    return averaged([fit(seed=seed) for seed in range(2)])


def _resumed(path: Path, step: Callable[[], Outcome]) -> Outcome:
    if not path.exists():
        path.with_suffix(".part").write_bytes(pickle.dumps(step()))
        path.with_suffix(".part").replace(path)
    return cast(Outcome, pickle.loads(path.read_bytes()))


def build_router(corpora: Corpora, checkpoints: Checkpoints, left_out: Sequence[str] = ()) -> Model:
    """The shipped router. Leaving languages out measures what becomes of those that it never saw."""
    languages = [language for language in _LANGUAGES if language not in left_out]
    loanwords = Loanwords()
    reviews = [row for row in review_rows(corpora) if row.language in languages]
    others = [*corpus_rows(corpora, loanwords), *written_rows(), *gibberish(3000, random.Random(0))]
    others += list(rows_with_names(others, random.Random(0)))
    rows = reviews + [row for row in others if row.language in languages or OR in row.language]
    words = words_of([row.text for row in rows])
    # By content, so that a row which two corpora share is never measured against itself.
    folds = np.array([zlib.crc32(" ".join(row_words).encode()) % len(_STRANGERS) for row_words in words])
    members = [np.flatnonzero(folds == fold).tolist() for fold in range(len(_STRANGERS))]
    counts = [count_words([rows[at] for at in fold], [words[at] for at in fold]) for fold in members]

    def examples_of(fold: int) -> list[Examples]:
        strangers, randomness = _STRANGERS[fold], random.Random(fold)
        held_out = [variant for at in members[fold] for variant in variants(rows[at], words[at], randomness)]
        short = [clause for at in members[fold] if at < len(reviews) for clause in clauses(rows[at], randomness)]
        held_out += short + list(switching([row for row in short if row.language in _ROUTES], randomness))
        voter = _voter([rows[at] for at in np.flatnonzero(folds != fold) if rows[at].language not in strangers])
        profiles = _profiles(_summed(counts[:fold] + counts[fold + 1 :]), loanwords, languages)
        return list(_fold_examples(profiles, voter, held_out, languages, strangers))

    def tables() -> dict[str, Any]:
        return _profiles(_summed(counts), loanwords, languages)._asdict() | _voter(rows).arrays()

    roles = _ROLES | {"routes": len(_ROUTES)}  # The caution changes nothing that is fitted.
    inputs = checkpoints.path("router", rows, sorted(loanwords.arabizi), languages, roles, _WORDS_LISTED).name
    steps = {checkpoints.path("router-fold", inputs, fold): partial(examples_of, fold) for fold in range(len(members))}
    examples = [part for path, step in steps.items() for part in _resumed(path, step)]
    network = _resumed(checkpoints.path("router-network", inputs), partial(_network, examples))
    network.output[-1, [_ROUTES.index(language) for language in _HANDICAPS]] -= list(_HANDICAPS.values())
    arrays = _resumed(checkpoints.path("router-tables", inputs), tables)
    return Model({"languages": languages} | _ROLES, arrays | network._asdict())


def build(job: Job) -> None:
    job.save("router", build_router(job.corpora, job.checkpoints))
