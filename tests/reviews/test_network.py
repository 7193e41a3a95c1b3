import numpy as np
import pytest

from sentistream import Analyzer, Message
from sentistream.languages import LANGUAGES
from sentistream.model_store import ModelFolder
from sentistream.nn.gru import HIDDEN, HIDDEN_WORD, KEY, REACH
from sentistream.reviews.inputs import network_inputs
from sentistream.text.batch import Batch
from sentistream.text.hashing import build_table


def affine(vector, layer):
    return vector @ layer[:-1] + layer[-1]


def in_bytes(rows):
    scales = np.abs(rows).max(axis=-1, keepdims=True) / 127
    return np.rint(rows / scales) * scales


def gate_inputs(w, inputs, layer):
    """The last token is unknown. The kernel keeps each word's and gram's share a byte to a gate."""
    words = in_bytes(w["words"][[*inputs.words[:-1], HIDDEN_WORD]] @ layer[:-1])
    words[-1] += in_bytes(w["grams"][inputs.unknown.buckets] @ layer[:-1]).mean(axis=0)
    return words + affine(w["marks"][inputs.marks], layer)


def gru(given, recalled):
    state, states = np.zeros(HIDDEN), []
    for gates in given:
        new, old = gates.reshape(3, -1), affine(state, recalled).reshape(3, -1)
        reset, update = 1 / (1 + np.exp(-new[:2] - old[:2]))
        state = update * state + (1 - update) * np.tanh(new[2] + reset * old[2])
        states.append(state)
    return np.array(states)


def test_the_kernel_computes_a_two_way_gru_with_attention():
    model = ModelFolder().load("network")
    w = {name: array.astype(float) * model.arrays.get(f"{name}_scales", 1) for name, array in model.arrays.items()}
    analyzer, batch = Analyzer(), Batch([Message(text="Fomos lá. A casa de banho era sujérrima")])
    pipeline = analyzer.pipelines[LANGUAGES["pt"]]
    passages = pipeline.passages(batch, analyzer.ontologies["hotel"])
    reading, outputs = pipeline.network.encoder.encode(passages, passages.concepts[:, 1:].copy())
    vocabulary = build_table(model.arrays["vocabulary_keys"], model.arrays["vocabulary_values"])
    inputs = network_inputs(vocabulary, batch.tokens, reading, batch.spans)

    assert (inputs.words < 0).tolist() == [False] * 8 + [True]
    forward, backward = (
        gru(gate_inputs(w, inputs, w["input"][at])[::step], w["recurrence"][at])[::step]
        for at, step in enumerate((1, -1))
    )
    states = np.hstack([forward, backward])
    own, keys = states[4] + states[6], states[:, HIDDEN - KEY // 2 : HIDDEN + KEY // 2]
    attention = np.exp(keys @ affine(own, w["query"]) + w["nearness"][[0] * 3 + [1] * 6, np.arange(9) - 4 + REACH])
    summaries = {
        "passage": [states.max(axis=0), states.min(axis=0), states.mean(axis=0)],
        "mention": [own, attention @ states / attention.sum(), states.mean(axis=0)],
    }
    for head, summary in summaries.items():
        expected = affine(np.maximum(affine(np.hstack(summary), w[f"{head}_hidden"]), 0), w[f"{head}_output"])
        assert getattr(outputs, f"{head}_logits")[0] == pytest.approx(expected, abs=0.01)
