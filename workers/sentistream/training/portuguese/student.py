"""The student: the shipped network (portuguese/network.py) stated in PyTorch, trained to give the teacher's answers."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
import torch
from torch import nn

from sentistream.concepts.ontologies import Ontologies
from sentistream.portuguese.inputs import GRAM_BITS, HIDDEN_WORD, MARK_SHAPE, SPECIAL_WORDS, network_inputs, word_grams
from sentistream.portuguese.lexicon import compile_lexicon
from sentistream.portuguese.network import HIDDEN, KEY, REACH
from sentistream.portuguese.reading import read_opinions
from sentistream.results import LABELS
from sentistream.store import Model
from sentistream.text.batch import ranges
from sentistream.text.features import Features
from sentistream.text.hashing import build_table
from sentistream.text.kernels import Floats, Ints
from sentistream.text.polarity import NEGATIVE, POSITIVE
from sentistream.text.sentences import sentence_bounds
from sentistream.text.tokens import NUMBER, Tokens, spans_between, spellings, tokenise
from sentistream.training.portuguese.batching import DEVICE, Ragged, batches, descend, on_device
from sentistream.training.portuguese.lessons import Question
from sentistream.training.portuguese.teacher import Answers

_WIDTH = 96
_TAUGHT_WIDTH = 384
_HEAD_WIDTH = 48
_VOCABULARY = 16_000
_MOST_GRAMS = 32


def common_words(texts: Sequence[str]) -> list[str]:
    """The student's vocabulary, each word in its commonest spelling."""
    tokens = tokenise(texts)
    counts = Counter(tokens.key.tolist())
    words: dict[int, str] = {}
    written = Counter(zip(tokens.key.tolist(), tokens.kind.tolist(), spellings(tokens), strict=True))
    for (key, kind, spelling), count in written.most_common():
        if kind != NUMBER or count >= 30:
            words.setdefault(key, spelling)
    return [words[key] for key in sorted(words, key=lambda key: -counts[key])[:_VOCABULARY]]


def _token_spans(tokens: Tokens, questions: Sequence[Question]) -> Ints:
    """The first and last token of each span, counted from the start of its text."""
    owners = np.arange(len(questions)).repeat([len(question.spans) for question in questions])
    spans = np.array([span for question in questions for span in question.spans]) + (owners[:, None] << 20)
    ends = tokens.end + (np.arange(len(questions)).repeat(np.diff(tokens.first)) << 20)
    edges = np.column_stack([ends.searchsorted(spans[:, 0], "right"), ends.searchsorted(spans[:, 1])])
    return np.asarray(np.minimum(edges, tokens.first[owners + 1, None] - 1) - tokens.first[owners, None])


def _rows(features: Features) -> list[Ints]:
    return np.split(features.buckets, features.bounds[1:-1])


class Homework:
    """The questions as the network's inputs."""

    def __init__(self, questions: Sequence[Question], words: Sequence[str]) -> None:
        self.lexicon = compile_lexicon()
        spelt = tokenise(words)
        keys, loose_keys = spelt.key[spelt.first[:-1]], spelt.loose_key[spelt.first[:-1]]
        self.vocabulary = np.concatenate([keys, loose_keys]), np.tile(np.arange(len(keys)) + SPECIAL_WORDS, 2)
        lexicon, vocabulary = build_table(*self.lexicon), build_table(*self.vocabulary)
        tokens = tokenise([question.text for question in questions])
        sentences = sentence_bounds(tokens, np.arange(len(questions)))
        rows, marks, force = np.empty((3, len(tokens.key)), np.int64)
        for name in {question.ontology for question in questions}:
            ontology = Ontologies()[name]
            spans = spans_between(tokens.first)[[question.ontology == name for question in questions]]
            mentions = ontology.find_mentions(tokens, spans, sentences)
            reading = read_opinions(lexicon, ontology, tokens, spans, sentences, mentions)
            inputs, at = network_inputs(vocabulary, tokens, reading, spans), ranges(*spans.T)
            rows[at], marks[at], force[at] = inputs.words[at], inputs.marks[at], reading.force[at]

        # A spelling is a row of the vocabulary, or one more row for each unknown word.
        self.known = len(keys) + SPECIAL_WORDS
        unknown = np.flatnonzero(rows < 0)
        _, firsts, which = np.unique(tokens.key[unknown], return_index=True, return_inverse=True)
        rows[unknown] = self.known + which
        grams = [word_grams(spelt, spelt.first[:-1]), word_grams(tokens, unknown[firsts])]
        table = np.full((self.known + len(firsts), _MOST_GRAMS), 1 << GRAM_BITS)
        for row, buckets in zip(table[SPECIAL_WORDS:], chain(*map(_rows, grams)), strict=True):
            row[: len(buckets)] = buckets[:_MOST_GRAMS]

        self.tokens = Ragged(tokens.first.astype(np.int64))
        self.mentions = Ragged.of(len(question.spans) for question in questions)
        self.grams, self.edges = on_device(table), on_device(_token_spans(tokens, questions))
        self.words, self.marks, self.force = on_device(rows), on_device(marks), on_device(force)
        self.sentences = on_device(sentences[:, 0].copy())


class Student:
    def __init__(self, homework: Homework, word_vectors: Floats, seed: int = 0) -> None:
        torch.manual_seed(seed)
        self._homework, self._random = homework, np.random.default_rng(seed)
        self._words = nn.Embedding(homework.known, _WIDTH)
        # A word is its own row plus a learnt view of the teacher's vector, which is all that a rare word has.
        taught = on_device(word_vectors - word_vectors.mean(0)) / on_device(word_vectors.std(0))
        directions, sizes, _ = torch.pca_lowrank(taught, _TAUGHT_WIDTH)
        self._taught = nn.functional.pad(
            directions * (sizes / sizes[0]).sqrt() * len(taught) ** 0.5, (0, 0, SPECIAL_WORDS, 0)
        )
        self._view = nn.Linear(_TAUGHT_WIDTH, _WIDTH, bias=False)
        self._grams = nn.EmbeddingBag((1 << GRAM_BITS) + 1, _WIDTH, padding_idx=1 << GRAM_BITS)
        self._marks = nn.ModuleList(nn.Embedding(size, _WIDTH) for size in (MARK_SHAPE[0] * 2, 2, 2))
        for table in (self._words, self._grams, *self._marks):
            table.weight.data *= 0.05
        self._directions = nn.ModuleList(nn.GRU(_WIDTH, HIDDEN, batch_first=True) for _ in range(2))
        self._query = nn.Linear(2 * HIDDEN, KEY)
        self._nearness = nn.ParameterList([-0.1 * torch.arange(-REACH, REACH + 1).abs() + torch.tensor([[-2], [0]])])
        self._heads = nn.ModuleList(
            nn.Sequential(nn.Linear(6 * HIDDEN, _HEAD_WIDTH), nn.ReLU(), nn.Linear(_HEAD_WIDTH, len(LABELS)))
            for _ in range(2)
        )
        parts = (self._words, self._grams, self._marks, self._directions, self._query, self._nearness, self._heads)
        self._parts = nn.ModuleList([*parts, self._view]).to(DEVICE)

    def _word_table(self) -> Any:
        return self._words.weight + 0.2 * self._view(self._taught)

    def _mark_vectors(self, marks: Any) -> Any:
        # As one product, since the gradient of a look-up in so small a table is slow.
        every = torch.arange(int(np.prod(MARK_SHAPE)), device=DEVICE)
        table = self._marks[0](every // 4) + self._marks[1](every // 2 % 2) + self._marks[2](every % 2)
        return (marks[..., None] == every).float() @ table

    def _states(self, at: Any, real: Any) -> Any:
        words, known = self._homework.words[at], self._homework.known
        if self._parts.training:
            # Hide some words, so that it learns to trust the lexicon; treat others as unknown, to learn spellings.
            draw = torch.rand(at.shape, device=DEVICE)
            words = words.masked_fill(draw < 0.02 + 0.06 * (self._homework.force[at] != 0), HIDDEN_WORD)
            known = torch.where(draw > 0.94, SPECIAL_WORDS, known)
        distinct, which = words.unique(return_inverse=True)
        spelt = nn.functional.embedding(which, self._grams(self._homework.grams[distinct]))
        vectors = nn.functional.embedding(words.where(words < known, HIDDEN_WORD), self._word_table()) + spelt
        vectors = nn.functional.dropout(vectors, 0.15, self._parts.training) + self._mark_vectors(
            self._homework.marks[at]
        )
        backwards = ((real.sum(1, keepdim=True) - 1 - torch.arange(at.shape[1], device=DEVICE)) % at.shape[1])[
            ..., None
        ]
        reverse = self._directions[1](vectors.take_along_dim(backwards, 1))[0].take_along_dim(backwards, 1)
        return torch.cat([self._directions[0](vectors)[0], reverse], 2)

    def logits(self, batch: Ints) -> tuple[Any, Any, Any, Any, Any]:
        """For the texts and their mentions; the mentions' numbers; and their attention to good and to bad words."""
        homework = self._homework
        at, real = homework.tokens.padded(batch)
        states, padding = self._states(at, real), ~real[..., None]
        mean = states.masked_fill(padding, 0).sum(1) / real.sum(1, keepdim=True)
        extremes = [states.masked_fill(padding, -1).amax(1), states.masked_fill(padding, 1).amin(1)]

        mentions, rows = homework.mentions.items(batch)
        edges, flat, row_starts = homework.edges[mentions], states.flatten(0, 1), rows[:, None] * at.shape[1]
        own = nn.functional.embedding(row_starts + edges, flat).sum(1)
        near = edges[:, :1] + torch.arange(-REACH, REACH + 1, device=DEVICE)
        inside = (near >= 0) & (near < real.sum(1)[rows, None])
        near = row_starts + near.clamp(0, at.shape[1] - 1)
        around, near_at = nn.functional.embedding(near, flat), at.flatten()[near]
        same_sentence = homework.sentences[near_at] == homework.sentences[near_at[:, REACH, None]]
        keys = around[..., HIDDEN - KEY // 2 : HIDDEN + KEY // 2]
        nearness = torch.where(same_sentence, self._nearness[0][1], self._nearness[0][0])
        attention = ((keys * self._query(own)[:, None]).sum(2) + nearness).masked_fill(~inside, -1e4).softmax(1)
        context = (attention[..., None] * around).sum(1)

        force = homework.force[near_at] * same_sentence * inside
        good, bad = ((attention * words).sum(1) + ~words.any(1) for words in (force > 0, force < 0))
        text_logits = self._heads[0](torch.cat([*extremes, mean], 1))
        return text_logits, self._heads[1](torch.cat([own, context, mean[rows]], 1)), mentions, good, bad

    def learn(self, answers: Answers, epochs: int) -> None:
        text_answers, mention_answers = on_device(answers.texts), on_device(answers.mentions)

        def loss_of(batch: Ints) -> Any:
            text_logits, mention_logits, mentions, good, bad = self.logits(batch)
            wanted = mention_answers[mentions]
            texts = nn.functional.cross_entropy(text_logits, text_answers[on_device(batch)], reduction="sum")
            # Attention picks the opinion words that a result shows, so it is drawn to words that agree with the label.
            astray = -(wanted[:, POSITIVE] * (good + 1e-3).log() + wanted[:, NEGATIVE] * (bad + 1e-3).log()).sum()
            named = nn.functional.cross_entropy(mention_logits, wanted, reduction="sum")
            return (texts + 0.5 * named + 0.03 * astray) / 1000

        tokens = self._homework.tokens
        steps = [batch for _ in range(epochs) for batch in batches(tokens, 30_000, 1500, self._random)]
        descend([{"params": self._parts.parameters(), "lr": 6e-3, "weight_decay": 0.03}], loss_of, steps)
        self._parts.eval()

    def export(self) -> Model:
        homework = self._homework

        def layer(weight: Any, bias: Any) -> Any:
            return torch.cat([weight.T, bias[None]])

        tensors = {
            "words": self._word_table() + self._grams(homework.grams[: homework.known]),
            "grams": self._grams.weight[:-1],
            "marks": self._mark_vectors(torch.arange(int(np.prod(MARK_SHAPE)), device=DEVICE)),
            "input": torch.stack([layer(gru.weight_ih_l0, gru.bias_ih_l0) for gru in self._directions]),
            "recurrence": torch.stack([layer(gru.weight_hh_l0, gru.bias_hh_l0) for gru in self._directions]),
            "query": layer(self._query.weight, self._query.bias),
            "nearness": self._nearness[0],
        }
        for name, head in zip(("passage", "mention"), self._heads, strict=True):
            tensors[f"{name}_hidden"] = layer(head[0].weight, head[0].bias)
            tensors[f"{name}_output"] = layer(head[2].weight, head[2].bias)
        arrays = {name: tensor.detach().half().contiguous().cpu().numpy() for name, tensor in tensors.items()}
        arrays["lexicon_keys"], arrays["lexicon_values"] = homework.lexicon
        arrays["vocabulary_keys"], arrays["vocabulary_values"] = homework.vocabulary
        return Model({}, arrays)
