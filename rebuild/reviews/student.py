"""The student: the shipped network (nn/gru.py) stated in PyTorch. It learns all the review languages, then one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from rebuild.batching import Ragged, batches, optimise
from rebuild.reviews.encoding import Encoding
from rebuild.reviews.examples import OUTPUTS, Example, Span
from rebuild.reviews.judgements import LabelLoss
from sentistream.model_store import Model
from sentistream.nn.gru import HIDDEN, HIDDEN_WORD, KEY, REACH, SPECIAL_WORDS
from sentistream.opinions.polarity import NEGATIVE, POSITIVE
from sentistream.results import LABELS
from sentistream.reviews.inputs import GRAM_BITS, MARK_SHAPE
from sentistream.text.kernels import Ints

_WIDTH = 64
_HEAD_WIDTH = 48
_MARKS = int(np.prod(MARK_SHAPE))


class Taught(NamedTuple):
    """The teacher's logits for the first examples, and for some of their spans."""

    wholes: Any
    spans: Sequence[Sequence[Span]]
    mentions: Any


class Course(NamedTuple):
    """Each example is seen as often as `repeats` says."""

    examples: list[Example]
    taught: Taught
    repeats: list[int]

    def in_language(self, language: str) -> "Course":
        kept = np.flatnonzero([example.language == language for example in self.examples])
        wholes, spans, mentions = self.taught
        told = kept[kept < len(wholes)]
        taught = Taught(wholes[told], [spans[at] for at in told], mentions[Ragged.of(map(len, spans)).items(told)[0]])
        return Course([self.examples[at] for at in kept], taught, [self.repeats[at] for at in kept])


class Schedule(NamedTuple):
    rate: float
    batch_tokens: int
    passes: int = 1  # Through the course.
    seed: int = 0


def _soft_loss(logits: Any, wanted: Any) -> Any:
    return nn.functional.cross_entropy(logits, wanted.softmax(1), reduction="sum")


class Student(nn.Module):
    def __init__(self, encoding: Encoding, word_vectors: Any) -> None:
        super().__init__()
        torch.manual_seed(0)
        self._encoding = encoding
        # A word is its own row, plus its spelling, plus a learnt view of the teacher's vector for it.
        self._taught = nn.functional.pad(word_vectors, (0, 0, SPECIAL_WORDS, 0))
        self._words = nn.Embedding.from_pretrained(torch.zeros(encoding.known, _WIDTH), freeze=False)
        self._view = nn.Linear(word_vectors.shape[1], _WIDTH, bias=False)
        self._grams = nn.EmbeddingBag((1 << GRAM_BITS) + 1, _WIDTH, padding_idx=1 << GRAM_BITS)
        self._marks = nn.ModuleList(nn.Embedding(size, _WIDTH) for size in (MARK_SHAPE[0] * 2, 2, 2))
        for table in (self._grams, *self._marks):
            table.weight.data *= 0.2
        self._directions = nn.ModuleList(nn.GRU(_WIDTH, HIDDEN) for _ in range(2))
        self._query = nn.Linear(2 * HIDDEN, KEY)
        self._nearness = nn.Parameter(-0.1 * torch.arange(-REACH, REACH + 1).abs() + torch.tensor([[-2], [0]]))
        self._heads = nn.ModuleList(
            nn.Sequential(nn.Linear(6 * HIDDEN, _HEAD_WIDTH), nn.ReLU(), nn.Linear(_HEAD_WIDTH, len(outputs)))
            for outputs in (OUTPUTS, LABELS)
        )

    def for_language(self, language: str, encoding: Encoding) -> "Student":
        """A copy with that language's words alone, which must be the encoding's only ones."""
        rows, weights = self._encoding.rows_of[language], self.state_dict()
        copy = Student(encoding, self._taught[rows[SPECIAL_WORDS:]])
        copy.load_state_dict(weights | {"_words.weight": weights["_words.weight"][rows]})
        return copy

    def _word_vectors(self, rows: Any) -> Any:
        # A word's own row learns slowly and is often left out, or it would memorise the texts of rare words.
        own = nn.functional.dropout1d(self._words(rows), 0.3, self.training)
        return 0.3 * own + 0.4 * self._view(self._taught[rows])

    def _mark_vectors(self) -> Any:
        every = torch.arange(_MARKS)
        return self._marks[0](every // 4) + self._marks[1](every // 2 % 2) + self._marks[2](every % 2)

    def _states(self, at: Any, real: Any) -> Any:
        encoding = self._encoding
        words = encoding.words[at].long()
        unknown = words >= encoding.known
        if self.training:
            # Hide some words, so that it learns to trust the lexicon; treat others as unknown, to learn spellings.
            draw = torch.rand(at.shape)
            words = words.masked_fill(draw < 0.02 + 0.06 * (encoding.force[at] != 0), HIDDEN_WORD)
            unknown |= draw > 0.94
        # A batch has far fewer distinct tokens than tokens, so each is worked out once.
        distinct, which = ((2 * words + unknown) * _MARKS + encoding.marks[at]).unique(return_inverse=True)
        rows, is_unknown = distinct // _MARKS // 2, distinct // _MARKS % 2 == 1
        vectors = self._word_vectors(rows.masked_fill(is_unknown, HIDDEN_WORD)) + self._grams(encoding.grams[rows])
        vectors = nn.functional.dropout(vectors, 0.2, self.training) + self._mark_vectors()[distinct % _MARKS]
        backwards = (real.sum(1, keepdim=True) - 1 - torch.arange(at.shape[1])) % at.shape[1]
        forward, reverse = (
            gru(nn.functional.embedding(order.T, vectors))[0]
            for gru, order in zip(self._directions, (which, which.gather(1, backwards)), strict=True)
        )
        reverse = nn.functional.embedding(backwards * len(at) + torch.arange(len(at))[:, None], reverse.flatten(0, 1))
        return torch.cat([forward.transpose(0, 1), reverse], 2)

    def logits(self, batch: Ints, rows: Any, edges: Any) -> tuple[Any, Any, Any, Any]:
        """For texts, and for mentions given their rows in the batch; and the attention to good and to bad words."""
        encoding = self._encoding
        at, real = encoding.tokens.padded(batch)
        states, padding = self._states(at, real), 4.0 * ~real[..., None]
        mean = (real[:, None].float() @ states)[:, 0] / real.sum(1, keepdim=True)
        extremes = [(states - padding).max(1)[0], (states + padding).min(1)[0]]

        flat, row_starts = states.flatten(0, 1), rows[:, None] * at.shape[1]
        own = nn.functional.embedding(row_starts + edges, flat).sum(1)
        reach = min(REACH, at.shape[1] - 1)
        near = edges[:, :1] + torch.arange(-reach, reach + 1)
        inside = (near >= 0) & (near < real.sum(1)[rows, None])
        near = row_starts + near.clamp(0, at.shape[1] - 1)
        near_at = at.flatten()[near]
        same_sentence = encoding.sentences[near_at] == encoding.sentences[near_at[:, reach, None]]
        keys = nn.functional.embedding(near, flat[:, HIDDEN - KEY // 2 : HIDDEN + KEY // 2].contiguous())
        nearness = torch.where(same_sentence, *self._nearness[:, REACH - reach : REACH + reach + 1].flip(0))
        attention = ((keys * self._query(own)[:, None]).sum(2) + nearness).masked_fill(~inside, -1e4).softmax(1)
        context = nn.functional.embedding_bag(near, flat, mode="sum", per_sample_weights=attention)

        force = encoding.force[near_at] * same_sentence * inside
        good, bad = ((attention * words).sum(1) + ~words.any(1) for words in (force > 0, force < 0))
        text_logits = self._heads[0](nn.functional.dropout(torch.cat([*extremes, mean], 1), 0.1, self.training))
        return text_logits, self._heads[1](torch.cat([own, context, mean[rows]], 1)), good, bad

    def fit(self, course: Course, schedule: Schedule, checkpoint: Path) -> None:
        rate, batch_tokens, passes, seed = schedule
        torch.manual_seed(seed)
        examples, taught, repeats = course
        encoding, label_loss, count = self._encoding, LabelLoss(examples), len(taught.wholes)
        marked, marked_edges = encoding.mentions([[s for one in e.aspects for s in one.spans] for e in examples])
        asked, asked_edges = encoding.mentions([*taught.spans, *[()] * (len(examples) - count)])

        def loss_of(batch: Ints) -> Any:
            (own, own_rows), (others, other_rows) = marked.items(batch), asked.items(batch)
            rows, edges = torch.cat([own_rows, other_rows]), torch.cat([marked_edges[own], asked_edges[others]])
            wholes, mentions, good, bad = self.logits(batch, rows, edges)
            given, wanted = wholes[batch < count], taught.wholes[batch[batch < count]]
            loss = label_loss(batch, wholes, mentions[: len(own)])
            loss += _soft_loss(given[:, : len(LABELS)], wanted[:, : len(LABELS)])
            loss += 0.3 * _soft_loss(given[:, len(LABELS) :], wanted[:, len(LABELS) :])
            loss += 0.7 * _soft_loss(mentions[len(own) :], taught.mentions[others])
            # Attention picks the opinion words that a result shows, so it is drawn to words that agree with the label.
            believed = mentions.detach().softmax(1)
            astray = -(believed[:, POSITIVE] * (good + 1e-3).log() + believed[:, NEGATIVE] * (bad + 1e-3).log()).sum()
            return (loss + 0.04 * astray) / 500

        random, times = np.random.default_rng(seed), passes * np.array(repeats) * (np.diff(encoding.tokens.first) > 0)
        epochs, steps = int(times.max()), []
        turns = random.random(len(times))
        for epoch in range(epochs):
            # An example's few turns are spread evenly over the epochs.
            seen = np.flatnonzero((turns + times * (epoch + 1) / epochs) // 1 > (turns + times * epoch / epochs) // 1)
            lengths = Ragged.of(np.diff(encoding.tokens.first)[seen])
            steps += [seen[batch] for batch in batches(lengths, batch_tokens, batch_tokens // 20, random)]
        self.train()
        optimise([{"params": self.parameters(), "lr": rate, "weight_decay": 0.06}], loss_of, steps, checkpoint)
        self.eval()

    @torch.no_grad()
    def export(self, language: str) -> Model:
        """The network with one language's words."""
        self.eval()
        encoding = self._encoding

        def layer(weight: Any, bias: Any) -> Any:
            return torch.cat([weight.T, bias[None]])

        tensors = {
            "marks": self._mark_vectors(),
            "input": torch.stack([layer(gru.weight_ih_l0, gru.bias_ih_l0) for gru in self._directions]),
            "recurrence": torch.stack([layer(gru.weight_hh_l0, gru.bias_hh_l0) for gru in self._directions]),
            "query": layer(self._query.weight, self._query.bias),
            "nearness": self._nearness,
        }
        for name, head in zip(("passage", "mention"), self._heads, strict=True):
            tensors[f"{name}_hidden"] = layer(head[0].weight, head[0].bias)
            tensors[f"{name}_output"] = layer(head[2].weight, head[2].bias)
        arrays = {name: tensor.half().contiguous().numpy() for name, tensor in tensors.items()}
        rows = torch.as_tensor(encoding.rows_of[language])
        words = self._word_vectors(rows) + self._grams(encoding.grams[rows])
        for name, table in (("words", words), ("grams", self._grams.weight[:-1])):
            scales = table.abs().amax(1, keepdim=True).clamp(min=1e-6) / 127
            arrays[name], arrays[f"{name}_scales"] = (table / scales).round().char().numpy(), scales.numpy()
        return Model({}, arrays | encoding.tables[language])
