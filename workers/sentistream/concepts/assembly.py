"""The mentions of a batch: listed for a pipeline to judge, then gathered into their results."""

from collections.abc import Sequence

import numpy as np

from sentistream.concepts.grouping import group_mentions
from sentistream.concepts.ontology import Ontology
from sentistream.concepts.targets import find_targets
from sentistream.opinions.intent import as_intents
from sentistream.opinions.passages import Scores
from sentistream.opinions.polarity import as_columns, as_sentiments
from sentistream.opinions.verdicts import Judged
from sentistream.results import Concept, Mention, Opinion, Result
from sentistream.text.batch import Batch
from sentistream.text.kernels import Ints, kernel
from sentistream.text.stems import Morphology, Stems
from sentistream.text.tokens import Tokens

# One stretched word can fill a message, and thousands of mentions can quote it.
MAX_QUOTE_LENGTH = 200


@kernel
def _locate(tokens: Tokens, sentences: Ints, rows: Ints, places: Ints) -> None:
    """For rows whose second and third columns are a span of tokens: its text, start and end, and its sentence's."""
    text = 0
    for row in range(len(rows)):
        first, last = rows[row, 1], rows[row, 2] - 1
        while tokens.first[text + 1] <= first:
            text += 1
        start = tokens.start[first]
        places[0, row], places[1, row], places[2, row] = text, start, min(tokens.end[last], start + MAX_QUOTE_LENGTH)
        places[3, row], places[4, row] = tokens.start[sentences[first, 0]], tokens.end[sentences[last, 1] - 1]


class Mentions:
    """Those of the ontology's concepts, which the caller has found, and those of the messages' targets."""

    def __init__(
        self,
        batch: Batch,
        results: Sequence[Result],
        ontology: Ontology,
        found: Ints,
        stemmed: tuple[Morphology, Stems] | None = None,
    ) -> None:
        self._batch, self._results, self._concepts = batch, results, ontology.concepts
        self._targets = [target for result in results for target in result.targets]
        # A mention's owner is the number of a concept or, past those, of a target.
        if self._targets:
            targets = find_targets(batch, stemmed)
            targets[:, 0] += len(self._concepts)
            found = np.concatenate([found, targets])
            found = found[found[:, 1].argsort(kind="stable")]
        self._found = found
        self.spans: Ints = found[:, 1:].copy()  # Of tokens, in order of their first.

    def put_in_results(self, scores: Scores, sentences: Ints) -> None:
        """Set the messages' sentiment and intent, and what they say of concepts and targets."""
        intents = as_intents(scores.intents, scores.messages.labels)
        for result, sentiment, intent in zip(self._results, as_sentiments(*scores.messages), intents, strict=True):
            result.sentiment, result.intent = sentiment, intent
        if len(self.spans):
            self._gather(scores.mentions, sentences)

    def _gather(self, judged: Judged, sentences: Ints) -> None:
        found, concepts = self._found[judged.mention_of_verdict], self._concepts
        owners = len(concepts) + len(self._targets)
        groups = group_mentions(found, self._batch.spans, judged.verdicts, owners)
        members: list[list[Mention]] = [[] for _ in range(len(groups.owners))]
        for group, mention in zip(groups.of_mention.tolist(), self._written(found, judged, sentences), strict=True):
            members[group].append(mention)
        for message, owner, label, score, confidence, mentions in zip(
            *groups.owners.T.tolist(), *as_columns(*groups.verdicts), members, strict=True
        ):
            if owner < len(concepts):
                concept = Concept(concepts[owner].id, concepts[owner].path, label, score, confidence, mentions)
                self._results[message].concepts.append(concept)
            else:
                target = self._targets[owner - len(concepts)]
                target.label, target.score, target.confidence, target.mentions = label, score, confidence, mentions

    def _written(self, found: Ints, judged: Judged, sentences: Ints) -> list[Mention]:
        behind: list[list[Opinion]] = [[] for _ in range(len(found))]
        written, fields = self._batch.texts, self._batch.fields
        verdicts, negated = judged.opinions.T[::3].tolist()
        places = self._places(judged.opinions, sentences)[:3].tolist()
        for verdict, is_negated, text, start, end in zip(verdicts, negated, *places, strict=True):
            behind[verdict].append(Opinion(written[text][start:end], start, end, is_negated != 0))
        return [
            Mention(
                fields[text], written[text][start:end], start, end, (opening, closing), label, score, sure, opinions
            )
            for text, start, end, opening, closing, label, score, sure, opinions in zip(
                *self._places(found, sentences).tolist(), *as_columns(*judged.verdicts), behind, strict=True
            )
        ]

    def _places(self, rows: Ints, sentences: Ints) -> Ints:
        places = np.empty((5, len(rows)), np.int32)
        _locate(self._batch.tokens, sentences, rows, places)
        return places
