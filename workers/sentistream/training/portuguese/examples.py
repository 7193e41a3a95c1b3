"""The labelled Portuguese examples, with each corpus's labels read as what they do and do not say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from sentistream.concepts.ontologies import Ontologies
from sentistream.results import LABELS
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import spans_between, tokenise
from sentistream.training.corpora import read_corpus
from sentistream.training.written import WRITTEN, read_written

Span = tuple[int, int]
POLAR = ("positive", "negative")
UNMIXED = (*POLAR, "neutral")

# Annotators of asqp-hotels skip some opinions, so a mention without a label is only probably neutral.
_UNMARKED_WEIGHT = 0.3
_MOST_POSITIVE_ROWS = 1200
_ONTOLOGY_OF = {"hotel": "hotel", "attractions": "hotel", "restaurant": "restaurant"}


@dataclass
class Judgement:
    """Of the labels that its corpus can give, the right one is among `labels`."""

    labels: Sequence[str]
    possible: Sequence[str] = LABELS
    weight: float = 1.0
    spans: Sequence[Span] = ()  # Code points. The mentions that are judged together; none for the whole text.


@dataclass
class Example:
    text: str
    ontology: str
    whole: Judgement | None = None
    aspects: list[Judgement] = field(default_factory=list)


def ontology_for(corpus: str) -> str:
    return next((ontology for word, ontology in _ONTOLOGY_OF.items() if word in corpus), "shopping")


def mention_spans(texts: Sequence[str], ontology: str) -> list[list[Span]]:
    """Where each text names a concept."""
    tokens = tokenise(texts)
    sentences = sentence_bounds(tokens, np.arange(len(texts)))
    _, begins, ends = Ontologies()[ontology].find_mentions(tokens, spans_between(tokens.first), sentences).T
    owners = tokens.first.searchsorted(begins, "right") - 1
    spans: list[list[Span]] = [[] for _ in texts]
    for owner, start, end in np.column_stack([owners, tokens.start[begins], tokens.end[ends - 1]]).tolist():
        spans[owner].append((start, end))
    return spans


def _balance(judgements: Sequence[Judgement], power: float) -> None:
    """Weigh rare labels up, keeping the total weight."""
    counts = Counter(judgement.labels[0] for judgement in judgements)
    total = sum(count ** (1 - power) for count in counts.values())
    for judgement in judgements:
        judgement.weight *= counts[judgement.labels[0]] ** -power * len(judgements) / total


def _whole_texts(data: Path, corpus: str, possible: Sequence[str], weight: float) -> list[Example]:
    rows = read_corpus(data, f"pt-sentiment/{corpus}.train")
    positive = [row for row in rows if row["label"] == "positive"]
    if len(positive) > 0.9 * len(rows):
        rows = [row for row in rows if row["label"] != "positive"] + Random(0).sample(positive, _MOST_POSITIVE_ROWS)
    # Three stars mean either no strong opinion or opinions both ways.
    readings = {"neutral": ("neutral", "mixed")} if "mixed" in possible else {}
    judgements = [Judgement(readings.get(row["label"], (row["label"],)), possible, weight) for row in rows]
    _balance(judgements, 0.5)
    return [Example(row["text"], ontology_for(corpus), one) for row, one in zip(rows, judgements, strict=True)]


def _leaning(row: dict[str, Any]) -> Judgement | None:
    """Which way a review leans, where its aspects leave no doubt."""
    counts = Counter(aspect["label"] for aspect in row["aspects"])
    if counts["positive"] >= 3 * counts["negative"] + 2:
        return Judgement(("positive",), POLAR, 0.5)
    return Judgement(("negative",), POLAR) if counts["negative"] >= 2 * counts["positive"] + 1 else None


def _concepts_in_reviews(data: Path) -> list[Example]:
    """absapt-hotels judges a term over all its mentions in a review."""
    examples = []
    for row in read_corpus(data, "pt-aspects/absapt-hotels.train"):
        example = Example(row["text"], "hotel", _leaning(row))
        for aspect in row["aspects"]:
            term = re.escape(aspect["term"].lower().removesuffix("s"))
            spans = [found.span() for found in re.finditer(rf"\b{term}(e?s)?\b", row["text"], re.IGNORECASE)]
            spans = spans or [(aspect["start"], aspect["end"])]
            example.aspects.append(Judgement((aspect["label"],), UNMIXED, 1.5, spans))
        examples.append(example)
    _balance([aspect for example in examples for aspect in example.aspects], 0.7)
    return examples


def _marked_mentions(row: dict[str, Any], possible: Sequence[str]) -> list[Judgement]:
    labels: dict[Span, set[str]] = defaultdict(set)
    for aspect in row["aspects"]:
        labels[aspect["start"], aspect["end"]].add(aspect["label"])
    return [
        Judgement(("mixed",), spans=[span]) if given >= {*POLAR} else Judgement(sorted(given), possible, spans=[span])
        for span, given in labels.items()
    ]


def _judged_mentions(data: Path) -> list[Example]:
    rows = [row for row in read_corpus(data, "pt-aspects/asqp-hotels.train") if row["aspects"]]
    examples = []
    for row, found in zip(rows, mention_spans([row["text"] for row in rows], "hotel"), strict=True):
        marked = [(aspect["start"], aspect["end"]) for aspect in row["aspects"]]
        unmarked = [span for span in found if not any(start < span[1] and span[0] < end for start, end in marked)]
        neutral = [Judgement(("neutral",), weight=_UNMARKED_WEIGHT, spans=[span]) for span in unmarked]
        examples.append(Example(row["text"], "hotel", _leaning(row), _marked_mentions(row, LABELS) + neutral))
    return examples


def written_examples() -> Iterator[Example]:
    for path in sorted((WRITTEN / "portuguese").glob("*.tsv")):
        for row in read_written(path):
            whole = Judgement((row["label"],))
            yield Example(row["text"], ontology_for(path.stem), whole, _marked_mentions(row, LABELS))


def corpus_examples(data: Path) -> list[Example]:
    examples = _concepts_in_reviews(data) + _judged_mentions(data)
    for corpus, possible in (
        ("reli-books", POLAR),
        ("mabsa-hotels-translated", UNMIXED),
        ("mabsa-restaurants-translated", UNMIXED),
    ):
        rows = read_corpus(data, f"pt-aspects/{corpus}.train")
        examples += [Example(row["text"], ontology_for(corpus), None, _marked_mentions(row, possible)) for row in rows]
    examples += _whole_texts(data, "b2w-products", LABELS, 1.0)
    examples += _whole_texts(data, "repro-products", POLAR, 1.0)
    examples += _whole_texts(data, "camaroes-restaurant", LABELS, 0.5)
    examples += _whole_texts(data, "umsab-tweets", UNMIXED, 2.0)
    examples += _whole_texts(data, "computerbr-tweets", UNMIXED, 0.5)
    return examples


def unlabelled_examples(data: Path) -> list[Example]:
    """More real text, for the teacher to label."""
    corpora = ("camaroes-restaurant", "rota-attractions", "reli-book-sentences")
    examples = [
        Example(row["text"], ontology_for(corpus))
        for corpus in corpora
        for row in read_corpus(data, f"pt-sentiment/{corpus}.train")
    ]
    titles = [row["title"] for row in read_corpus(data, "pt-sentiment/b2w-products.train") if row.get("title")]
    tweets = [row["text"] for row in read_corpus(data, "routing/messages.train") if row["lang"] == "pt"]
    return examples + [Example(text, "shopping") for text in dict.fromkeys(titles + tweets)]
