"""The default scorer. Lexicon and rules mark the tokens, the network reads them, and linear models adjust it."""

from math import exp, log
from typing import NamedTuple

import numpy as np

from sentistream.portuguese.boxes import weigh_boxes
from sentistream.portuguese.evidence import find_opinions, weigh_by_strongest
from sentistream.portuguese.inputs import network_inputs
from sentistream.portuguese.network import Network, Outputs
from sentistream.portuguese.reading import Reading, read_opinions
from sentistream.portuguese.reviews import Reviews, Scores
from sentistream.store import Model
from sentistream.text.features import Features, key_grams
from sentistream.text.hashing import build_table
from sentistream.text.kernels import Floats, Ints, kernel
from sentistream.text.linear import Linear, softmax
from sentistream.text.polarity import MIXED, NEGATIVE, NEUTRAL, POSITIVE, Verdicts

BITS = 17
_WINDOW = 8


class Heard(NamedTuple):
    reading: Reading
    outputs: Outputs


class Listener:
    """The part that users' training leaves as it is: the lexicon, the rules and the network."""

    def __init__(self, model: Model) -> None:
        self._lexicon = build_table(model.arrays["lexicon_keys"], model.arrays["lexicon_values"])
        self._vocabulary = build_table(model.arrays["vocabulary_keys"], model.arrays["vocabulary_values"])
        self._network = Network(model)

    def hear(self, reviews: Reviews, mentions: Ints) -> Heard:
        tokens, spans, sentences = reviews.tokens, reviews.text_spans, reviews.sentences
        reading = read_opinions(self._lexicon, reviews.ontology, tokens, spans, sentences, reviews.concepts)
        inputs = network_inputs(self._vocabulary, tokens, reading, spans)
        return Heard(reading, self._network.run(inputs, sentences, reviews.passages, mentions))


def word_features(reviews: Reviews, reading: Reading, spans: Ints) -> list[Features]:
    """Words and pairs of words. A negated word is a different word."""
    return [key_grams(reviews.tokens.key ^ reading.negated, spans, 2, BITS)]


def windows(reviews: Reviews, mentions: Ints) -> Ints:
    """The tokens near each mention, within its sentence."""
    sentences = reviews.sentences[mentions[:, 0]]
    return np.asarray((mentions + np.array([-_WINDOW, _WINDOW], np.int32)).clip(sentences[:, :1], sentences[:, 1:]))


class Adjustment:
    """What `train` fits: a weight and a bias for the network's logits, plus a linear model of the words if any."""

    def __init__(self, model: Model) -> None:
        self._weight, self._bias = model.settings["network_weight"], np.array(model.settings["bias"])
        self.calibration = np.array(model.settings["calibration"], float)
        self.linear = Linear.load(model) if model.arrays else None

    def network_part(self, logits: Floats) -> Floats:
        return np.asarray(logits * np.float64(self._weight) + self._bias)

    def logits(self, network_logits: Floats, reviews: Reviews, reading: Reading, spans: Ints) -> Floats:
        logits = self.network_part(network_logits)
        return logits + self.linear.logits(word_features(reviews, reading, spans)) if self.linear else logits


@kernel
def _calibrated(probability: float, calibration: Floats) -> float:
    """Platt scaling, from the probability of the chosen label to the chance that it is right."""
    chosen = min(max(probability, 1e-6), 1 - 1e-6)
    return 1 / (1 + exp(calibration[0] * log((1 - chosen) / chosen) - calibration[1]))


@kernel
def _judge_mentions(
    probabilities: Floats, mentions: Ints, texts: Ints, calibration: Floats, places: Ints, verdicts: Verdicts
) -> int:
    """Write the verdicts, and their places as `find_opinions` reads them. A mixed mention gets one of each sign."""
    count = text = 0
    for mention in range(len(mentions)):
        chances, best = probabilities[mention], 0
        for label in range(len(chances)):
            best = label if chances[label] > chances[best] else best
        while texts[text, 1] <= mentions[mention, 0]:
            text += 1
        for label in range(POSITIVE if best == MIXED else best, NEGATIVE + 1 if best == MIXED else best + 1):
            chance = chances[label] + (0 if label == NEUTRAL else chances[MIXED])
            leaning = chances[POSITIVE] - chances[NEGATIVE]
            verdicts.labels[count], verdicts.confidences[count] = label, _calibrated(chance, calibration)
            verdicts.leanings[count] = leaning if best != MIXED else chance if label == POSITIVE else -chance
            places[count, 0], places[count, 1] = mention, mentions[mention, 0]
            places[count, 2], places[count, 3] = texts[text, 0], texts[text, 1]
            count += 1
    return count


@kernel
def _judge_messages(
    probabilities: Floats,
    spans: Ints,
    concepts: Ints,
    places: Ints,
    labels: Ints,
    calibration: Floats,
    wholes: Verdicts,
) -> None:
    """Choose the likeliest label that does not contradict the message's concepts."""
    verdict = concept = 0
    for row in range(len(spans)):
        good = bad = False
        while verdict < len(places) and places[verdict, 1] < spans[row, 1]:
            while concept < len(concepts) and concepts[concept, 1] < places[verdict, 1]:
                concept += 1
            # Targets do not count, so that asking about one does not change the message's sentiment.
            if concept < len(concepts) and concepts[concept, 1] == places[verdict, 1]:
                good, bad = good or labels[verdict] == POSITIVE, bad or labels[verdict] == NEGATIVE
            verdict += 1
        chances, best = probabilities[row], MIXED
        for label, agrees in ((NEUTRAL, not (good or bad)), (NEGATIVE, bad or not good), (POSITIVE, good or not bad)):
            best = label if agrees and chances[label] >= chances[best] else best
        wholes.labels[row], wholes.confidences[row] = best, _calibrated(chances[best], calibration)
        wholes.leanings[row] = chances[POSITIVE] - chances[NEGATIVE]


def _blank_verdicts(count: int) -> Verdicts:
    return Verdicts(np.empty(count, np.int64), np.empty(count), np.empty(count))


class DefaultScorer:
    def __init__(self, network: Model, messages: Model, mentions: Model) -> None:
        self._listener, self._messages, self._mentions = Listener(network), Adjustment(messages), Adjustment(mentions)

    def score(self, reviews: Reviews, mentions: Ints) -> Scores:
        """Mentions are spans of tokens, in order of their first."""
        reading, outputs = self._listener.hear(reviews, mentions)
        chances = softmax(self._messages.logits(outputs.passage_logits, reviews, reading, reviews.passages))
        near = windows(reviews, mentions) if self._mentions.linear else mentions
        logits = self._mentions.logits(outputs.mention_logits, reviews, reading, near)
        if reviews.has_boxes:
            chances, bias = weigh_boxes(reviews, chances)
            logits += bias[reviews.passage_of(mentions[:, 0])]

        places, named = np.empty((2 * len(mentions), 4), np.int32), _blank_verdicts(2 * len(mentions))
        count = _judge_mentions(
            softmax(logits), mentions, reviews.text_spans, self._mentions.calibration, places, named
        )
        places, named = (
            places[:count],
            Verdicts(named.labels[:count], named.leanings[:count], named.confidences[:count]),
        )
        opinions = find_opinions(reviews.tokens, reviews.sentences, reading, outputs.attention, places, named)

        wholes = _blank_verdicts(len(chances))
        _judge_messages(
            chances, reviews.spans, reviews.concepts, places, named.labels, self._messages.calibration, wholes
        )
        weigh_by_strongest(reading.force, reviews.spans, wholes.leanings)
        return Scores(wholes, named, places[:, 0], opinions)
