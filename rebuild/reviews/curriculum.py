"""What the teacher learns from, in two rounds, and then labels. The sizes suit a couple of CPU cores."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from rebuild.corpora import Corpora
from rebuild.reviews.examples import Example
from rebuild.reviews.own import TAGS, model_labelled_examples, model_labelled_sentences, written_examples
from rebuild.reviews.public import (
    ASPECTS,
    BOXES,
    STARS,
    TWEETS,
    UNLABELLED,
    by_label,
    corpus_examples,
    hotel_aspect_examples,
)
from rebuild.reviews.variations import Variations

_COARSE_STARS = 500
# Limits by ontology and kind of text, of which each language gets a share.
_SHARE_OF = {"pt": 1.0, "en": 0.7, "es": 0.7, "fr": 0.7}
_LABELLED_BY_TEACHER = {
    **{(ontology, "aspects"): 0 for ontology in ("hotel", "restaurant", "shopping")},
    ("hotel", "positive"): 3000,
    ("hotel", "negative"): 3000,
    ("hotel", "unlabelled"): 500,
    ("restaurant", "positive"): 1000,
    ("restaurant", "neutral"): 900,
    ("restaurant", "negative"): 800,
    ("shopping", "positive"): 1200,
    ("shopping", "neutral"): 600,
    ("shopping", "unlabelled"): 4500,
}
_SOURCES_OF_VARIATIONS = {
    ("restaurant", "positive"): 1000,
    ("shopping", "positive"): 2000,
    ("shopping", "unlabelled"): 0,
}
_VARIED = {"pt": 25_000, "en": 7000, "es": 9000, "fr": 9000}


def coarse_examples(corpora: Corpora) -> list[Example]:
    """What the teacher learns first: plentiful labels, mostly of whole texts."""
    examples = []
    for file in STARS:
        examples += by_label(corpus_examples(corpora, file), 0, 90 if "camaroes" in file else _COARSE_STARS, 520)
    for file in (*BOXES, *TWEETS):
        examples += by_label(corpus_examples(corpora, file), 0, 700, 300)
    for file in ASPECTS:
        if "mabsa" not in file:
            examples += by_label(corpus_examples(corpora, file), 0, 800 if "reli" in file else 1500, 260)
    return examples + hotel_aspect_examples(corpora)


def fine_examples(corpora: Corpora) -> list[Example]:
    """What it learns last: aspects and intents, with enough whole texts that it does not forget them."""
    examples, real = 3 * hotel_aspect_examples(corpora), real_examples(corpora)
    for language in TAGS:
        examples += model_labelled_examples(corpora, language) + model_labelled_sentences(real, language)
    examples += [*written_examples(), *written_examples("more/*.tsv")]
    for file in ASPECTS:
        if "opener-hotels" in file or "mams" in file:
            examples += by_label(corpus_examples(corpora, file), *((1500, 2100) if "mams" in file else (0, 1500)), 260)
    for file in STARS:
        if "camaroes" not in file:
            examples += by_label(corpus_examples(corpora, file), _COARSE_STARS - 70, _COARSE_STARS + 30, 520)
    return examples + 2 * corpus_examples(corpora, TWEETS[0])


def _distinct(examples: Sequence[Example]) -> list[Example]:
    firsts: dict[str, Example] = {}
    for example in examples:
        firsts.setdefault(example.text, example)
    return [example for example in firsts.values() if example.text.strip()]


def real_examples(corpora: Corpora) -> list[Example]:
    """Every real text of the review languages, once, with whatever labels it has."""
    examples = hotel_aspect_examples(corpora)
    examples += [example for language in TAGS for example in model_labelled_examples(corpora, language)]
    examples += [
        one for file in (*ASPECTS, *STARS, *BOXES, *TWEETS, *UNLABELLED) for one in corpus_examples(corpora, file)
    ]
    posts = corpora.rows("routing/messages.train")
    Random(0).shuffle(posts)
    examples += [Example(row["text"], row["lang"], "shopping") for row in posts if row["lang"] in TAGS]
    return _distinct(examples)


def _kind(example: Example) -> str:
    if example.aspects:
        return "aspects"
    return example.wholes[0].labels[0] if example.wholes else "unlabelled"


def chosen_examples(real: Sequence[Example], limits: Mapping[tuple[str, str], int], longest: int) -> list[Example]:
    """For each language, a sample of each ontology's texts of each kind. Praise would otherwise swamp the rest."""
    groups = defaultdict(list)
    for example in real:
        if len(example.text) <= longest:
            groups[example.language, example.ontology, _kind(example)].append(example)
    chosen = []
    for (language, ontology, kind), examples in groups.items():
        limit = limits[ontology, kind] * _SHARE_OF[language] if (ontology, kind) in limits else len(examples)
        chosen += Random(0).sample(examples, min(int(limit), len(examples)))
    return chosen


def texts_to_label(corpora: Corpora, real: Sequence[Example], variations: Mapping[str, Variations]) -> list[Example]:
    """What the teacher labels for the student."""
    examples = hotel_aspect_examples(corpora) + chosen_examples(real, _LABELLED_BY_TEACHER, 700)
    for language, count in _VARIED.items():
        sources = chosen_examples([one for one in real if one.language == language], _SOURCES_OF_VARIATIONS, 2000)
        sources += [one for one in written_examples() if one.language == language]
        # Hotels matter most, and their reviews with aspects are the longest.
        sources += 3 * [one for one in examples if one.language == language and one.aspects]
        examples += variations[language].unlabelled(sources, count)
    return _distinct(examples)
