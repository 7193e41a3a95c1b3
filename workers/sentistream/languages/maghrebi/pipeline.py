"""Scores the languages of a Maghrebi thread: Arabizi, Arabic and French."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sentistream.concepts.assembly import Mentions
from sentistream.concepts.ontology import Ontology
from sentistream.concepts.terms import TermIndex
from sentistream.languages.language import Language, PipelineSettings
from sentistream.languages.maghrebi.classifier import CareClassifier, Classifier
from sentistream.languages.maghrebi.comparisons import cite_comparatives, compare
from sentistream.languages.maghrebi.opinions import Views, negate, without_words
from sentistream.languages.maghrebi.reader import ReadBatch, WordReader
from sentistream.languages.maghrebi.scorer import Clauses, label_probabilities, mention_logits
from sentistream.languages.maghrebi.topics import ImpliedTopics
from sentistream.languages.maghrebi.transliteration.transliterator import Transliterator
from sentistream.messages import DIALECTS, Dialect
from sentistream.opinions.clauses import clauses_of
from sentistream.opinions.grammar import Grammar
from sentistream.opinions.judging import Predictions, judge
from sentistream.opinions.passages import Passages
from sentistream.opinions.reading import apply_signs
from sentistream.opinions.verdicts import AS_THEY_ARE
from sentistream.results import Result
from sentistream.text.batch import Batch
from sentistream.text.stems import find_listed
from sentistream.text.tokens import Tokens

if TYPE_CHECKING:
    from sentistream.languages.maghrebi.paper.classifier import Doc2VecClassifier

_SPOKEN: dict[str, Dialect] = {"arq": "dz", "aeb": "tn", "ary": "ma"}
# Its writers use French nouns as freely as Arabic ones.
_TERM_TAGS = ("ar", *_SPOKEN, "fr")
_FRENCH_DATA = Path(__file__).parents[1] / "french" / "data"
# The `likeness` at which an everyday word is taken for a term in the other script.
_SURE_OF_TERM = 4


class _OntologyTables(NamedTuple):
    """An ontology's tables."""

    terms: TermIndex
    topics: ImpliedTopics


@lru_cache(maxsize=1024)
def _hinted_dialect(tag: str | None) -> Dialect | None:
    """A region outranks the code of a spoken Arabic."""
    subtags = (tag or "").strip().lower().replace("_", "-").split("-")
    named = [dialect for dialect in DIALECTS if dialect in subtags] + [
        _SPOKEN[one] for one in subtags if one in _SPOKEN
    ]
    return named[0] if named else None


class MaghrebiPipeline:
    def __init__(self, language: Language, settings: PipelineSettings) -> None:
        self._language, self._models, self._words = language, settings.models, settings.words
        self._dialect = settings.dialect
        self._indexes: dict[Ontology, _OntologyTables] = {}
        # Of the user's word list, for the results' fingerprint. Reading the list now also reports a bad one at once.
        self.checksum = self._dialect + ("" if self._words is None else self._transliterator.checksum)

    @cached_property
    def _transliterator(self) -> Transliterator:
        return Transliterator(self._models.load("transliteration"), self._words)

    @cached_property
    def _shared(self) -> tuple[WordReader, CareClassifier]:
        model = self._models.load("maghrebi")
        return WordReader(model.arrays, Grammar(self._language.data)), CareClassifier(model)

    @cached_property
    def _reader(self) -> WordReader:
        return self._shared[0]

    @cached_property
    def _care(self) -> CareClassifier:
        return self._shared[1]

    @cached_property
    def _classifier(self) -> "Classifier | Doc2VecClassifier":
        model = self._models.load("arabizi")
        if model.settings["kind"] != "doc2vec":
            return Classifier(model)
        from sentistream.languages.maghrebi.paper.classifier import Doc2VecClassifier

        return Doc2VecClassifier(model)

    def _index(self, ontology: Ontology) -> _OntologyTables:
        if ontology not in self._indexes:
            folders = [self._language.data, _FRENCH_DATA]
            terms = TermIndex(ontology, _TERM_TAGS, folders, self._reader.grammar, self._reader.morphology)
            self._indexes[ontology] = _OntologyTables(terms, ImpliedTopics(self._care, ontology))
        return self._indexes[ontology]

    def score(self, batch: Batch, results: Sequence[Result], ontology: Ontology) -> None:
        """Fill in the results, with Arabizi's transliteration."""
        passages, index = Passages(batch, self._reader.grammar), self._index(ontology)
        views = self._reader.views(batch.tokens, self._transliterate(batch, results), passages.text_spans)
        read = self._read(passages, views, index)
        evidence = self._care.evidence(read, passages.spans)
        if isinstance(self._classifier, Classifier):
            classifier: Classifier | None = self._classifier
            labels = label_probabilities(self._classifier, read, passages.spans, evidence)
        else:
            written = ("\n".join(batch.texts[first:last]) for first, last in pairwise(batch.first_text.tolist()))
            texts = [one.transliteration or text for one, text in zip(results, written, strict=True)]
            counts = np.diff(passages.first_passage, append=len(passages.spans))
            classifier, labels = None, self._classifier.probabilities(texts).repeat(counts, axis=0)

        implied = index.topics.find(passages, read, evidence.topic_logits, labels)
        concepts = np.concatenate([passages.concepts, implied])
        passages.concepts = concepts[concepts[:, 1].argsort()]
        mentions = Mentions(batch, results, ontology, passages.concepts, (self._reader.morphology, views.stems))
        reading, is_implied = read.marks.reading, np.zeros(len(read.negated), np.int8)
        is_implied[implied[:, 1]] = 1
        spans = clauses_of(passages, reading, mentions.spans)
        compared = compare(passages, read.marks, mentions.spans)
        clauses = Clauses(mentions.spans, spans, is_implied[mentions.spans[:, 0]], compared.signs)
        logits = mention_logits(classifier, self._care, passages, read, clauses, labels)
        predictions = Predictions(labels, self._care.intents(evidence), logits)
        calibrations = classifier.calibration if classifier else AS_THEY_ARE, AS_THEY_ARE
        scores = judge(passages, reading, mentions.spans, spans, predictions, calibrations)
        cite_comparatives(compared, reading, scores.mentions)
        mentions.put_in_results(scores, passages.sentences)

    def _read(self, passages: Passages, views: Views, index: _OntologyTables) -> ReadBatch:
        """Set the passages' concepts, and read their opinions as the ontology has them."""
        reader, spans, sentences = self._reader, passages.text_spans, passages.sentences
        keys, _ = find_listed(index.terms.words, views.written, views.stems, spans, sure=_SURE_OF_TERM)
        listed = views.written._replace(key=keys)
        passages.concepts = index.terms.find_mentions(listed, spans, sentences, cues_describe=False)
        if len(names := index.terms.find_names(listed, spans)):
            views = without_words(reader.morphology, views, names, spans)
            keys[names] = views.written.key[names]
        marks = reader.mark(views, spans)
        apply_signs(marks.reading, index.terms.signs, listed, spans, sentences, passages.concepts)
        negated = negate(marks, reader.grammar, views, spans)
        if len(signed := marks.reading.from_ontology.nonzero()[0]):
            views = without_words(reader.morphology, views, signed, spans)
        return ReadBatch(views, marks, negated)

    def _transliterate(self, batch: Batch, results: Sequence[Result]) -> Tokens:
        """The batch's tokens, with Arabizi in Arabic script."""
        rows = [row for row, result in enumerate(results) if result.pipeline == "arabizi"]
        if not rows:
            return batch.tokens
        messages = np.array(rows)
        if len(batch.texts) == len(batch.messages):
            texts, counts = messages, [1] * len(rows)
        else:
            texts, counts = batch.texts_of(messages), np.diff(batch.first_text)[messages].tolist()
        dialects = [
            results[row].dialect or _hinted_dialect(results[row].language_hint) or self._dialect for row in rows
        ]
        text_dialects = [dialect for dialect, count in zip(dialects, counts, strict=True) for _ in range(count)]
        done = self._transliterator.transliterate(batch.texts, batch.tokens, texts, text_dialects)
        lines = iter(done.texts)
        for row, count in zip(rows, counts, strict=True):
            results[row].transliteration = next(lines) if count == 1 else "\n".join(islice(lines, count))
        return done.tokens
