"""The default scorer. Lexicon and rules mark the tokens, the network reads them, and linear models adjust it."""

from typing import NamedTuple

import numpy as np

from sentistream.concepts.verdicts import Judged, judge_mentions, judge_messages
from sentistream.portuguese.boxes import weigh_boxes
from sentistream.portuguese.evidence import find_opinions, weigh_by_strongest
from sentistream.portuguese.inputs import network_inputs
from sentistream.portuguese.network import Network, Outputs
from sentistream.portuguese.reading import Reading, read_opinions
from sentistream.portuguese.reviews import Reviews, Scores
from sentistream.store import Model
from sentistream.text.features import Features, key_grams
from sentistream.text.hashing import build_table
from sentistream.text.kernels import Floats, Ints
from sentistream.text.linear import Linear, softmax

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

        named, which = judge_mentions(softmax(logits), self._mentions.calibration)
        firsts = mentions[which, 0]
        opinions = find_opinions(reviews, reading, outputs.attention, which, firsts, named)
        wholes = judge_messages(
            chances, reviews.spans, reviews.concepts, firsts, named.labels, self._messages.calibration
        )
        weigh_by_strongest(reading.force, reviews.spans, wholes.leanings)
        return Scores(wholes, Judged(named, which, opinions))
