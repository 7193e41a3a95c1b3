"""A two-way GRU over the tokens, with one head for a passage and one for a mention.

A passage is a message's title and text together, or one of its boxes. rebuild/reviews/student.py states the same
network in PyTorch.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from sentistream.model_store import Model
from sentistream.nn.vectors import padded_layers, sigmoid, tanh, two_layers
from sentistream.results import INTENTS, LABELS
from sentistream.text.features import Features
from sentistream.text.kernels import Floats, Ints, kernel
from sentistream.text.lanes import (
    CACHE_LINE,
    Lanes,
    filled,
    greater,
    lesser,
    load,
    padded,
    part,
    prefetch,
    store,
    total,
)

HIDDEN = 32
STATE = 2 * HIDDEN
KEY = 16
_GATES, _LAST_GATE, _KEY_AT = 3 * HIDDEN, 2 * HIDDEN, HIDDEN - KEY // 2
# Words are fetched from memory this many tokens before they are read.
_AHEAD = 3
# A mention attends to the tokens up to this far from its first one.
REACH = 20
_NOTHING_WRITTEN = 10
_NEUTRAL, _OTHER_INTENT = LABELS.index("neutral"), len(LABELS) + INTENTS.index("other")
# Rows of the vocabulary that stand for no one word. The first leaves the network only the token's mark to go by.
HIDDEN_WORD, RARE_NUMBER = range(2)
SPECIAL_WORDS = 2


class Inputs(NamedTuple):
    words: Ints  # For each token, a row of the vocabulary, or -1 - n for the n-th unknown word.
    marks: Ints
    unknown: Features  # The letter grams of the unknown words.


class _Table(NamedTuple):
    """A byte to a weight, since every language has two large ones."""

    rows: Ints  # Row, direction, gate.
    scales: Floats  # What 1 is worth, by row and direction.


class GruWeights(NamedTuple):
    """A layer's last row is its bias. The first three are already multiplied by the GRU's input weights."""

    words: _Table
    grams: _Table
    marks: Floats
    recurrence: Floats  # Direction, layer.
    query: Floats
    nearness: Floats  # Attention's bias, by whether the sentence is the same and by distance.
    mention_hidden: Floats
    mention_output: Floats
    passage_hidden: Floats
    passage_output: Floats


class Outputs(NamedTuple):
    passage_logits: Floats  # Of the labels, and then of the intents.
    mention_logits: Floats
    attention: Floats  # For each mention, a weight for each token from REACH before its first to REACH after.


class _GruScratch(NamedTuple):
    states: Floats  # A row for each token of the passage, after one of zeros.
    summary: Floats
    hidden: Floats


@kernel
def _row(table: _Table, row: int, direction: int) -> Lanes:
    return table.scales[row, direction] * load(table.rows, (row, direction, 0), _GATES, np.float32)


@kernel
def _embed(weights: GruWeights, inputs: Inputs, direction: int, token: int) -> Lanes:
    word = inputs.words[token]
    given = load(weights.marks, (inputs.marks[token], direction, 0), _GATES, np.float32)
    if word < 0:
        begin, end = inputs.unknown.bounds[-1 - word], inputs.unknown.bounds[-word]
        sums = filled(0, _GATES, np.float32)
        for at in range(begin, end):
            sums = sums + _row(weights.grams, inputs.unknown.buckets[at], direction)
        given = given + sums * np.float32(1 / max(end - begin, 1))
    return given + _row(weights.words, word if word >= 0 else HIDDEN_WORD, direction)


@kernel
def _fetch_word(words: _Table, word: int) -> None:
    prefetch(words.scales, (max(word, 0), 0))
    for byte in range(0, 2 * _GATES, CACHE_LINE):
        prefetch(words.rows, (max(word, 0), byte // _GATES, byte % _GATES))


@kernel
def _advanced(state: Lanes, given: Lanes, recalled: Lanes) -> Lanes:
    gates = sigmoid(part(given + recalled, 0, _LAST_GATE))
    fresh = tanh(part(given, _LAST_GATE, HIDDEN) + part(gates, 0, HIDDEN) * part(recalled, _LAST_GATE, HIDDEN))
    return fresh + part(gates, HIDDEN, HIDDEN) * (state - fresh)


@kernel
def _encode(weights: GruWeights, inputs: Inputs, begin: int, end: int, states: Floats) -> None:
    """Both directions go together, so that one has work while the other waits for its last step."""
    recurrence, length = weights.recurrence, end - begin
    forward = backward = filled(0, HIDDEN, np.float32)
    store(states, (0, 0), forward)
    store(states, (length + 1, HIDDEN), backward)
    for step in range(length):
        back, ahead = length - 1 - step, min(step + _AHEAD, length - 1)
        _fetch_word(weights.words, inputs.words[begin + ahead])
        _fetch_word(weights.words, inputs.words[end - 1 - ahead])
        before = load(recurrence, (0, HIDDEN, 0), _GATES, np.float32)
        after = load(recurrence, (1, HIDDEN, 0), _GATES, np.float32)
        for unit in range(HIDDEN):
            before = before + states[step, unit] * load(recurrence, (0, unit, 0), _GATES, np.float32)
            after = after + states[back + 2, HIDDEN + unit] * load(recurrence, (1, unit, 0), _GATES, np.float32)
        forward = _advanced(forward, _embed(weights, inputs, 0, begin + step), before)
        backward = _advanced(backward, _embed(weights, inputs, 1, begin + back), after)
        store(states, (step + 1, 0), forward)
        store(states, (back + 1, HIDDEN), backward)


@kernel
def _pool(states: Floats, length: int, summary: Floats) -> None:
    """The highest, lowest and mean of each unit."""
    highest = lowest = sums = load(states, (1, 0), STATE, np.float32)
    for at in range(2, length + 1):
        state = load(states, (at, 0), STATE, np.float32)
        highest, lowest, sums = greater(highest, state), lesser(lowest, state), sums + state
    store(summary, (0,), highest)
    store(summary, (STATE,), lowest)
    store(summary, (2 * STATE,), sums * np.float32(1 / length))


@kernel
def _attend(
    weights: GruWeights, sentences: Ints, passage: Ints, mention: Ints, scratch: _GruScratch, attention: Floats
) -> None:
    """Put the mention's own state and the context that it attends to before the passage's mean in the summary."""
    states, summary, _ = scratch
    origin, first = int(passage[0]) - 1, int(mention[0])
    own = load(states, (first - origin, 0), STATE, np.float32)
    store(summary, (0,), own + load(states, (mention[1] - 1 - origin, 0), STATE, np.float32))
    query = load(weights.query, (STATE, 0), KEY, np.float32)
    for unit in range(STATE):
        query = query + summary[unit] * load(weights.query, (unit, 0), KEY, np.float32)
    low, high, paid = max(origin + 1, first - REACH), min(int(passage[1]), first + REACH + 1), 0.0
    for token in range(low, high):
        # A token's key is the units where its two directions meet.
        key = load(states, (token - origin, _KEY_AT), KEY, np.float32)
        same_sentence = 1 if sentences[token, 0] == sentences[first, 0] else 0
        logit = np.float64(total(query * key) + weights.nearness[same_sentence, token - first + REACH])
        attention[token - first + REACH] = exp(max(-60.0, min(logit, 60.0)))
        paid += np.float64(attention[token - first + REACH])
    context, share = filled(0, STATE, np.float32), np.float32(1 / paid)
    for token in range(low, high):
        attention[token - first + REACH] *= share
        context = context + attention[token - first + REACH] * load(states, (token - origin, 0), STATE, np.float32)
    store(summary, (STATE,), context)


@kernel
def _run(
    weights: GruWeights,
    inputs: Inputs,
    sentences: Ints,
    passages: Ints,
    mentions: Ints,
    scratch: _GruScratch,
    out: Outputs,
) -> None:
    summary, hidden, mention = scratch.summary, scratch.hidden, 0
    for row in range(len(passages)):
        begin, end = int(passages[row, 0]), int(passages[row, 1])
        if begin == end:
            out.passage_logits[row, _NEUTRAL] = _NOTHING_WRITTEN
            for intent in range(_OTHER_INTENT, out.passage_logits.shape[1]):
                out.passage_logits[row, intent] = _NOTHING_WRITTEN
            continue
        _encode(weights, inputs, begin, end, scratch.states)
        _pool(scratch.states, end - begin, summary)
        two_layers(summary, weights.passage_hidden, weights.passage_output, hidden, out.passage_logits[row])
        while mention < len(mentions) and mentions[mention, 0] < end:
            _attend(weights, sentences, passages[row], mentions[mention], scratch, out.attention[mention])
            two_layers(summary, weights.mention_hidden, weights.mention_output, hidden, out.mention_logits[mention])
            mention += 1


@kernel
def _longest(spans: Ints) -> int:
    longest = 0
    for begin, end in spans:
        longest = max(longest, int(end - begin))
    return longest


def _gate_inputs(model: Model, name: str) -> Floats:
    """A table's rows times the GRU's input weights. Large tables are stored a byte to a weight, with row scales."""
    rows = model.arrays[name].astype(np.float32) * model.arrays.get(f"{name}_scales", np.float32(1))
    weights = np.hstack(list(model.arrays["input"][:, :-1]), dtype=np.float32)
    return np.asarray(rows @ weights).reshape(-1, 2, _GATES)


def _table(rows: Floats) -> _Table:
    scales = np.maximum(np.maximum(rows.max(axis=2), -rows.min(axis=2)), 1e-9) / 127
    rows /= scales[..., None]
    return _Table(padded(np.rint(rows, out=rows), 1, np.int8), scales)


class GruNetwork:
    def __init__(self, model: Model) -> None:
        arrays = model.arrays
        self._labels = arrays["passage_output"].shape[1]
        self._weights = GruWeights(
            _table(_gate_inputs(model, "words")),
            _table(_gate_inputs(model, "grams")),
            padded(_gate_inputs(model, "marks") + arrays["input"][:, -1], 1, np.float32),
            padded(arrays["recurrence"], 1, np.float32),
            padded(arrays["query"], 1, np.float32),
            arrays["nearness"].astype(np.float32),
            *padded_layers(arrays["mention_hidden"], arrays["mention_output"]),
            *padded_layers(arrays["passage_hidden"], arrays["passage_output"]),
        )

    def run(self, inputs: Inputs, sentences: Ints, passages: Ints, mentions: Ints) -> Outputs:
        """Passages and mentions are spans of tokens, each in order of its first token."""
        rows = np.empty((_longest(passages) + 8, STATE), np.float32)
        scratch = _GruScratch(rows[6:], rows[:3].ravel(), rows[3:6].ravel())
        out = Outputs(
            np.zeros((len(passages), self._labels), np.float32),
            np.empty((len(mentions), len(LABELS)), np.float32),
            np.zeros((len(mentions), 2 * REACH + 1), np.float32),
        )
        _run(self._weights, inputs, sentences, passages, mentions, scratch, out)
        return out
