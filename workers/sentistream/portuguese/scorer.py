"""The default scorer. Lexicon and rules mark the tokens, the network reads them, and linear models adjust it."""

from typing import NamedTuple

import numpy as np

from sentistream.portuguese.boxes import weigh_boxes
from sentistream.portuguese.evidence import find_opinions, message_strengths
from sentistream.portuguese.inputs import network_inputs
from sentistream.portuguese.network import Network, Outputs
from sentistream.portuguese.reading import Reading, read_opinions
from sentistream.portuguese.reviews import Reviews, Scores, Verdicts
from sentistream.store import Model
from sentistream.text.features import Features, key_grams
from sentistream.text.hashing import build_table
from sentistream.text.kernels import Floats, Ints, kernel
from sentistream.text.linear import Linear, softmax
from sentistream.text.polarity import MIXED, NEGATIVE, NEUTRAL, POSITIVE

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
    return np.asarray((mentions + np.int32([-_WINDOW, _WINDOW])).clip(sentences[:, :1], sentences[:, 1:]))


class Adjustment:
    """What `train` fits: a weight and a bias for the network's logits, plus a linear model of the words if any."""

    def __init__(self, model: Model) -> None:
        self._weight, self._bias = model.settings["network_weight"], np.array(model.settings["bias"])
        self._calibration: list[float] = model.settings["calibration"]
        self.linear = Linear.load(model) if model.arrays else None

    def network_part(self, logits: Floats) -> Floats:
        return np.asarray(logits * np.float64(self._weight) + self._bias)

    def logits(self, network_logits: Floats, reviews: Reviews, reading: Reading, spans: Ints) -> Floats:
        logits = self.network_part(network_logits)
        return logits + self.linear.logits(word_features(reviews, reading, spans)) if self.linear else logits

    def confidences(self, probabilities: Floats) -> Floats:
        """Platt scaling, from the probability of the chosen label to the chance that it is right."""
        slope, intercept = self._calibration
        chosen = probabilities.clip(1e-6, 1 - 1e-6)
        return np.asarray(1 / (1 + np.exp(slope * np.log((1 - chosen) / chosen) - intercept)))


@kernel
def _judge_mentions(probabilities: Floats, mentions: Ints, texts: Ints, verdicts: Ints, figures: Floats) -> int:
    """Write verdicts as `find_opinions` reads them, and each one's leaning and probability."""
    count = text = 0
    for mention in range(len(mentions)):
        positive, negative, neutral, mixed = probabilities[mention]
        best = max(positive, negative, neutral, mixed)
        while texts[text, 1] <= mentions[mention, 0]:
            text += 1
        for label in range(MIXED):
            sign = 1 if label == POSITIVE else -1
            if mixed == best and label != NEUTRAL:
                chance = probabilities[mention, label] + mixed
                figures[count, 0], figures[count, 1] = sign * chance, chance
            elif probabilities[mention, label] == best and mixed != best:
                figures[count, 0], figures[count, 1] = positive - negative, best + (0 if label == NEUTRAL else mixed)
            else:
                continue
            verdicts[count, 0], verdicts[count, 1], verdicts[count, 2] = mention, label, mentions[mention, 0]
            verdicts[count, 3], verdicts[count, 4] = texts[text, 0], texts[text, 1]
            count += 1
            if mixed != best:
                break
    return count


# By whether a message has a positive concept and whether it has a negative one: the labels that agree with them.
_AGREEING = np.array([[[1, 1, 1, 1], [0, 1, 0, 1]], [[1, 0, 0, 1], [1, 1, 0, 1]]])


class DefaultScorer:
    def __init__(self, network: Model, messages: Model, mentions: Model) -> None:
        self._listener, self._messages, self._mentions = Listener(network), Adjustment(messages), Adjustment(mentions)

    def score(self, reviews: Reviews, mentions: Ints) -> Scores:
        """Mentions are spans of tokens, in order of their first."""
        reading, outputs = self._listener.hear(reviews, mentions)
        wholes = softmax(self._messages.logits(outputs.passage_logits, reviews, reading, reviews.passages))
        wholes[reviews.passages[:, 0] == reviews.passages[:, 1]] = np.eye(4)[NEUTRAL]
        near = windows(reviews, mentions) if self._mentions.linear else mentions
        mention_logits = self._mentions.logits(outputs.mention_logits, reviews, reading, near)
        if reviews.boxes.any():
            wholes, bias = weigh_boxes(reviews, wholes)
            mention_logits += bias[reviews.passage_of(mentions[:, 0])]

        verdicts, figures = np.empty((2 * len(mentions), 5), np.int32), np.empty((2 * len(mentions), 2))
        count = _judge_mentions(softmax(mention_logits), mentions, reviews.text_spans, verdicts, figures)
        verdicts, figures = verdicts[:count], figures[:count]
        opinions, strengths = find_opinions(
            reviews.tokens.kind, reviews.sentences, reading, outputs.attention, verdicts
        )
        named = Verdicts(verdicts[:, 1], figures[:, 0] * strengths, self._mentions.confidences(figures[:, 1]))
        return Scores(self._judge_messages(reviews, reading, wholes, verdicts), named, verdicts[:, 0], opinions)

    def _judge_messages(self, reviews: Reviews, reading: Reading, probabilities: Floats, verdicts: Ints) -> Verdicts:
        # Only concepts count, so that asking about a target does not change the message's sentiment.
        is_concept = np.zeros(len(reading.role), bool)
        is_concept[reviews.concepts[:, 1]] = True
        of_concepts = verdicts[is_concept[verdicts[:, 2]]]
        found = np.zeros((len(probabilities), MIXED), np.intp)
        found[reviews.message_of(of_concepts[:, 2]), of_concepts[:, 1]] = 1
        labels = ((probabilities + 1e-9) * _AGREEING[found[:, POSITIVE], found[:, NEGATIVE]]).argmax(axis=1)
        leanings = probabilities[:, POSITIVE] - probabilities[:, NEGATIVE]
        confidences = self._messages.confidences(probabilities[np.arange(len(labels)), labels])
        return Verdicts(labels, leanings * message_strengths(reading, reviews.spans, leanings), confidences)
