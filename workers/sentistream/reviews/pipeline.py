"""Scores the messages of a review language: finds the mentions and has a scorer judge them."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from sentistream.concepts.assembly import Mentions
from sentistream.concepts.ontology import Ontology
from sentistream.concepts.terms import TermIndex
from sentistream.opinions.grammar import Grammar
from sentistream.opinions.passages import Passages, Scores
from sentistream.results import Result
from sentistream.reviews.scorer import NetworkScorer
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints

if TYPE_CHECKING:
    from sentistream.languages import Language, PipelineSettings


class Scorer(Protocol):
    def score(self, passages: Passages, mentions: Ints) -> Scores: ...


class ReviewPipeline:
    """With no scorer given, it takes the language's network."""

    def __init__(
        self, language: "Language", settings: "PipelineSettings", scorer: Scorer | None = None, checksum: str = ""
    ) -> None:
        self._language, self._models, self._given_scorer = language, settings.models, scorer
        self._terms: dict[Ontology, TermIndex] = {}
        self.checksum = checksum

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self._language.data)

    @cached_property
    def network(self) -> NetworkScorer:
        names = self._language.models
        return NetworkScorer(*(self._models.load(names[role]) for role in ("network", "messages", "mentions")))

    def terms(self, ontology: Ontology) -> TermIndex:
        if ontology not in self._terms:
            language = self._language
            self._terms[ontology] = TermIndex(ontology, list(language.tags), [language.data], self.grammar)
        return self._terms[ontology]

    def passages(self, batch: Batch, ontology: Ontology) -> Passages:
        passages, terms = Passages(batch, self.grammar), self.terms(ontology)
        passages.concepts = terms.find_mentions(batch.tokens, passages.text_spans, passages.sentences)
        passages.signs = terms.signs
        return passages

    def score(self, batch: Batch, results: Sequence[Result], ontology: Ontology) -> None:
        passages = self.passages(batch, ontology)
        mentions = Mentions(batch, results, ontology, passages.concepts)
        scores = (self._given_scorer or self.network).score(passages, mentions.spans)
        mentions.put_in_results(scores, passages.sentences)
