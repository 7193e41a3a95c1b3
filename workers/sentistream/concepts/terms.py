"""An ontology's words in one language, as tables to find them with."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from sentistream.concepts.ontology import Ontology, Words
from sentistream.opinions.grammar import Grammar
from sentistream.opinions.reading import Signs, sign_key
from sentistream.text.batch import ranges
from sentistream.text.hashing import MISSING, build_table, find
from sentistream.text.kernels import Ints, kernel
from sentistream.text.phrases import match_phrases, phrase_table
from sentistream.text.stems import Morphology, WordIndex, bare_words, index_words
from sentistream.text.tokens import Tokens, tokenise

# What a phrase in the table of names does. Its number there is `concept * _USES + use`.
# A homograph is a term that is also a form of a cue: "baratas" are cockroaches, unless they describe something.
_TERM, _CUE, _OTHER_SENSE, _HOMOGRAPH = range(4)
_USES = 4
# A cue this close after a term describes that term ("quarto muito limpo"), and is no mention of its own.
_CUE_REACH = 8

Phrases = list[tuple[str, int]]


@kernel
def _list_mentions(
    keys: Ints,
    before_adjectives: Ints,
    adjective_reach: int,
    numbers: Ints,
    ends: Ints,
    sentences: Ints,
    spans: Ints,
    cues_describe: bool,
    mentions: Ints,
) -> int:
    count = 0
    for row in range(len(spans)):
        last_term = -1
        for token in range(spans[row, 0], spans[row, 1]):
            number, end = int(numbers[token]), int(ends[token])
            if number == MISSING or number % _USES == _OTHER_SENSE:
                continue
            follows = token > sentences[token, 0]
            if number % _USES == _HOMOGRAPH and follows:
                if last_term == token - 1 or find(before_adjectives, keys[token - 1]) != MISSING:
                    continue
            elif number % _USES == _CUE and cues_describe:
                term_follows = False
                for later in range(end, min(end + 1 + adjective_reach, int(sentences[token, 1]))):
                    term_follows |= bool(numbers[later] != MISSING and numbers[later] % _USES == _TERM)
                if term_follows or last_term >= max(sentences[token, 0], token - _CUE_REACH):
                    continue
            last_term = end - 1
            mentions[count, 0], mentions[count, 1], mentions[count, 2] = number // _USES, token, end
            count += 1
    return count


def _listed(entries: Sequence[tuple[int, Words]], name: str, use: int) -> Phrases:
    return [(word, concept * _USES + use) for concept, words in entries for word in words.get(name, ())]


def _inflected(phrases: Phrases, forms: Callable[[str], list[str]]) -> Phrases:
    return [(form, number) for phrase, number in phrases for form in forms(phrase)]


def _table(phrases: Phrases) -> Ints:
    first: dict[str, int] = {}
    for phrase, number in phrases:
        first.setdefault(phrase, number)
    return phrase_table(list(first), np.array(list(first.values()), np.int64))


class TermIndex:
    """`tags` pick the words of the ontology's own file, and `folders` those of the shipped ontologies.

    A language that finds words under affixes gives its morphology, and looks tokens up in `words` first.
    """

    def __init__(
        self,
        ontology: Ontology,
        tags: Sequence[str],
        folders: Sequence[Path],
        grammar: Grammar,
        morphology: Morphology | None = None,
    ) -> None:
        self._morphology = morphology
        self.ontology, self._grammar, self._inflection = ontology, grammar, grammar.inflection
        # A user's words outrank the shipped ones.
        self._ranks = ontology.own_words(tags), ontology.shipped_words(folders)

    def _phrases(self) -> Phrases:
        """The first of equal phrases wins, so what was written comes before what is inflected."""
        labels = [{label.lower() for label in concept.labels.values()} for concept in self.ontology.concepts]
        phrases = []
        for entries in self._ranks:
            # Of two ontologies that share a term, it belongs to the one that has a concept of that name.
            terms = _listed(entries, "terms", _TERM) + _listed(entries, "neutral", _TERM)
            terms.sort(key=lambda term: term[0] not in labels[term[1] // _USES])
            nouns, cues = terms + _listed(entries, "except", _OTHER_SENSE), _listed(entries, "cues", _CUE)
            cues = _inflected(cues, self._inflection.description_forms)
            spelt_as_cues = {cue for cue, _ in cues if " " not in cue}
            phrases += [
                (noun, number + _HOMOGRAPH if noun in spelt_as_cues and number % _USES == _TERM else number)
                for noun, number in nouns + _inflected(nouns, self._inflection.term_forms)
            ]
            phrases += cues
        return phrases

    @cached_property
    def _names(self) -> Ints:
        return _table(self._bare(self._phrases()))

    @cached_property
    def _terms_inside(self) -> dict[str, str]:
        """For each word of a longer phrase that is a whole term with affixes, that term."""
        if self._morphology is None:
            return {}
        phrases = self._phrases()
        whole = dict.fromkeys(phrase for phrase, _ in phrases if " " not in phrase)
        inside = {word for phrase, _ in phrases for word in phrase.split() if word not in whole}
        return bare_words(self._morphology, sorted(inside), list(whole))

    def _bare(self, phrases: Phrases) -> Phrases:
        """A token is taken for one word only, so الغرفة must be غرفة in a phrase as it is alone."""
        if not (bare := self._terms_inside):
            return phrases
        return [(" ".join(bare.get(word, word) for word in phrase.split()), number) for phrase, number in phrases]

    @cached_property
    def words(self) -> WordIndex:
        """Those of its phrases and signs. Of words that sound alike, whole terms come first."""
        assert self._morphology is not None, "only a language with a morphology asks for them"
        phrases = sorted(self._phrases(), key=lambda listed: " " in listed[0])
        phrases = self._bare(phrases + self._in_all("positive") + self._in_all("negative"))
        words = dict.fromkeys(word for phrase, _ in phrases for word in phrase.split())
        return index_words(self._morphology, tokenise(list(words)))

    def _in_all(self, name: str) -> Phrases:
        return [phrase for entries in self._ranks for phrase in _listed(entries, name, _TERM)]

    @cached_property
    def _neutral(self) -> Ints | None:
        return _table(self._bare(names)) if (names := self._in_all("neutral")) else None

    def find_names(self, tokens: Tokens, spans: Ints) -> Ints:
        """The tokens of the terms that the ontology calls neutral."""
        if self._neutral is None:
            return np.empty(0, np.int64)
        numbers, ends = match_phrases(self._neutral, tokens, spans)
        firsts = (numbers != MISSING).nonzero()[0]
        return ranges(firsts, ends[firsts])

    @cached_property
    def signs(self) -> Signs:
        numbers: dict[str, int] = {}
        signs = {
            sign_key(concept, numbers.setdefault(word.lower(), len(numbers))): good
            for entries in reversed(self._ranks)
            for concept, words in entries
            for good, name in enumerate(("negative", "positive"))
            for word in words.get(name, ())
        }
        listed = list(numbers.items())
        return Signs(
            _table(self._bare(listed + _inflected(listed, self._inflection.description_forms))),
            build_table(np.array(list(signs), np.int64), np.array(list(signs.values()), np.int64)),
            self.ontology.parents,
        )

    def find_mentions(self, tokens: Tokens, spans: Ints, sentences: Ints, *, cues_describe: bool = True) -> Ints:
        """Rows of (concept, first token, one past the last), in order."""
        numbers, ends = match_phrases(self._names, tokens, spans)
        mentions = np.empty((len(numbers), 3), np.int32)
        words = tokens.key, self._grammar.before_adjectives, self._grammar.adjective_reach
        return mentions[: _list_mentions(*words, numbers, ends, sentences, spans, cues_describe, mentions)]
