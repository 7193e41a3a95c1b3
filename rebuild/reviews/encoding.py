"""Examples as the student's inputs, made by the same code that serves it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
import torch
from wordfreq import top_n_list

from rebuild.batching import Ragged
from rebuild.reviews.examples import Example, Span
from sentistream.analyzer import Analyzer
from sentistream.concepts.ontologies import shipped_ontology
from sentistream.languages import LANGUAGES
from sentistream.messages import Message
from sentistream.nn.gru import SPECIAL_WORDS
from sentistream.opinions.lexicon import compile_lexicon
from sentistream.opinions.passages import Passages
from sentistream.opinions.reading import read_opinions
from sentistream.reviews.inputs import GRAM_BITS, network_inputs, word_grams
from sentistream.reviews.pipeline import ReviewPipeline
from sentistream.text.batch import Batch, ranges
from sentistream.text.features import Features
from sentistream.text.hashing import build_table
from sentistream.text.kernels import Ints
from sentistream.text.tokens import NUMBER, Tokens, spellings, tokenise

_VOCABULARY = 20_000
_MOST_GRAMS = 28


def vocabulary_of(language: str, texts: Sequence[str]) -> list[str]:
    """The commonest words of the texts and of the language at large, each in its commonest spelling."""
    tokens = tokenise([*texts, " ".join(top_n_list(language, _VOCABULARY // 2) * 3)])
    counts, words = Counter(tokens.key.tolist()), dict[int, str]()
    written = Counter(zip(tokens.key.tolist(), tokens.kind.tolist(), spellings(tokens), strict=True))
    for (key, kind, spelling), count in written.most_common():
        if kind != NUMBER or count >= 30:
            words.setdefault(key, spelling)
    return [words[key] for key in sorted(words, key=lambda key: -counts[key])[:_VOCABULARY]]


@cache
def pipeline_of(language: str) -> ReviewPipeline:
    return ReviewPipeline(LANGUAGES[language], Analyzer().settings)


def passages_by_kind(examples: Sequence[Example], batch: Batch) -> Iterator[tuple[str, Ints, Passages]]:
    """A group for each language and ontology, with its language and the numbers of its examples."""
    kinds = np.array([f"{example.language} {example.ontology}" for example in examples])
    for kind in np.unique(kinds).tolist():
        (language, ontology), chosen = kind.split(), np.flatnonzero(kinds == kind)
        yield language, chosen, pipeline_of(language).passages(batch.of(chosen.tolist()), shipped_ontology(ontology))


def _token_edges(tokens: Tokens, spans: Sequence[Sequence[Span]]) -> Any:
    """The first and last token of each span, counted from the start of its text."""
    owners = np.arange(len(spans)).repeat([len(text_spans) for text_spans in spans])
    places = np.array(list(chain(*spans)), np.int64).reshape(-1, 2) + (owners[:, None] << 20)
    ends = tokens.end + (np.arange(len(spans)).repeat(np.diff(tokens.first)) << 20)
    edges = np.column_stack([ends.searchsorted(places[:, 0], "right"), ends.searchsorted(places[:, 1])])
    return torch.as_tensor(np.minimum(edges, tokens.first[owners + 1, None] - 1) - tokens.first[owners, None])


def _rows(features: Features) -> list[Ints]:
    return np.split(features.buckets, features.bounds[1:-1])[: len(features.bounds) - 1]


class Encoding:
    """The languages' vocabularies lie one after another in one table, after the special words."""

    def __init__(self, examples: Sequence[Example], vocabularies: Mapping[str, Sequence[str]]) -> None:
        self.tables: dict[str, dict[str, Ints]] = {}
        self.rows_of: dict[str, Ints] = {}
        self.known, grams = SPECIAL_WORDS, []
        for language, words in vocabularies.items():
            spelt, own = tokenise(words), np.arange(len(words)) + SPECIAL_WORDS
            firsts, (keys, roles) = spelt.first[:-1], compile_lexicon(pipeline_of(language).grammar)
            self.tables[language] = {
                "lexicon_keys": keys,
                "lexicon_values": roles,
                "vocabulary_keys": np.concatenate([spelt.key[firsts], spelt.loose_key[firsts]]),
                "vocabulary_values": np.tile(own, 2).astype(np.int32),
            }
            self.rows_of[language] = np.append(np.arange(SPECIAL_WORDS), np.arange(len(words)) + self.known)
            self.known += len(words)
            grams += _rows(word_grams(spelt, firsts))

        batch = Batch([Message(text=example.text) for example in examples])
        self._tokens = tokens = batch.tokens
        rows, sentences = np.empty((2, len(tokens.key)), np.int32)
        marks, force = np.empty((2, len(tokens.key)), np.int8)
        for language, chosen, passages in passages_by_kind(examples, batch):
            tables, part, spans = self.tables[language], passages.tokens, passages.messages
            lexicon, vocabulary = (
                build_table(tables[f"{n}_keys"], tables[f"{n}_values"]) for n in ("lexicon", "vocabulary")
            )
            reading = read_opinions(
                lexicon, passages.grammar, passages.signs, part, spans, passages.sentences, passages.concepts
            )
            inputs, at = network_inputs(vocabulary, part, reading, spans), ranges(*batch.spans[chosen].T)
            rows[at] = np.where(inputs.words < 0, -1, self.rows_of[language][inputs.words.clip(0)])
            marks[at], force[at], sentences[at] = inputs.marks, reading.force, at[passages.sentences[:, 0]]

        # Past the known words, there is one more row for each unknown one.
        unknown = np.flatnonzero(rows < 0)
        _, firsts, which = np.unique(tokens.key[unknown], return_index=True, return_inverse=True)
        rows[unknown] = self.known + which
        grams += _rows(word_grams(tokens, unknown[firsts]))
        table = np.full((self.known + len(firsts), _MOST_GRAMS), 1 << GRAM_BITS, np.int32)
        for row, buckets in zip(table[SPECIAL_WORDS:], grams, strict=True):
            row[: len(buckets)] = buckets[:_MOST_GRAMS]

        self.tokens = Ragged(tokens.first.astype(np.int64))
        self.grams, self.words, self.marks, self.force, self.sentences = map(
            torch.as_tensor, (table, rows, marks, force, sentences)
        )

    def mentions(self, spans: Sequence[Sequence[Span]]) -> tuple[Ragged, Any]:
        """Which are each example's, and their first and last tokens."""
        return Ragged.of(map(len, spans)), _token_edges(self._tokens, spans)
