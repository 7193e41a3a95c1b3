"""The teacher: a pretrained multilingual encoder, fine-tuned to label whole texts and mentions. It is never shipped."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from sentistream.results import LABELS
from sentistream.text.kernels import Floats, Ints
from sentistream.text.polarity import NEUTRAL
from sentistream.training.portuguese.batching import DEVICE, Ragged, batches, descend, on_device
from sentistream.training.portuguese.examples import Example, Judgement, Span

_MOST_PIECES = 384


class Answers(NamedTuple):
    """Probabilities of the labels, for each question's text and for each of their spans in order."""

    texts: Floats
    mentions: Floats


class Pieces:
    """Texts in the encoder's word pieces, with the first and last piece of each span."""

    def __init__(self, tokenizer: Any, texts: Sequence[str], spans: Sequence[Sequence[Span]]) -> None:
        encoded = tokenizer(list(texts), truncation=True, max_length=_MOST_PIECES, return_offsets_mapping=True)
        self.tokens, self.mentions = Ragged.of(map(len, encoded["input_ids"])), Ragged.of(map(len, spans))
        self.ids = on_device(np.concatenate(encoded["input_ids"]))
        edges = []
        for offsets, text_spans in zip(encoded["offset_mapping"], spans, strict=True):
            ends = [end for _, end in offsets[:-1]]
            edges += [(bisect_right(ends, start), bisect_left(ends, end)) for start, end in text_spans]
        self.edges = on_device(np.array(edges, np.int64).reshape(-1, 2))


def _mixed_precision() -> Any:
    return torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda")


def adapted_encoder(name: str, texts: Sequence[str], epochs: int) -> tuple[Any, Any]:
    """The tokenizer, and the masked-word model after more masked-word training on these texts."""
    tokenizer, model = (
        AutoTokenizer.from_pretrained(name),
        AutoModelForMaskedLM.from_pretrained(name).to(DEVICE).train(),
    )
    pieces, random = Pieces(tokenizer, texts, [()] * len(texts)), np.random.default_rng(0)
    torch.manual_seed(0)

    def loss_of(batch: Ints) -> Any:
        at, real = pieces.tokens.padded(batch)
        ids, draw = pieces.ids[at].where(real, tokenizer.pad_token_id), torch.rand(at.shape, device=DEVICE)
        asked = real & (draw < 0.2)
        with _mixed_precision():
            states = model.base_model(ids.masked_fill(real & (draw < 0.17), tokenizer.mask_token_id), real)[0]
            return torch.nn.functional.cross_entropy(model.lm_head(states[asked]), ids[asked])

    steps = [batch for _ in range(epochs) for batch in batches(pieces.tokens, 12_000, 256, random)]
    descend([{"params": model.parameters(), "lr": 1e-4}], loss_of, steps)
    return tokenizer, model


def retold(tokenizer: Any, model: Any, texts: Sequence[str], rounds: int = 3) -> list[str]:
    """The texts with many words drawn afresh by the masked-word model.

    The teacher knows its training texts by heart. Only new ones show the student how it judges.
    """
    pieces = Pieces(tokenizer, texts, [()] * len(texts))
    special = on_device(np.array(tokenizer.all_special_ids))
    model.eval()
    for batch in batches(pieces.tokens, 60_000, 4096, np.random.default_rng(0)):
        at, real = pieces.tokens.padded(batch)
        ids = pieces.ids[at].where(real, tokenizer.pad_token_id)
        for _ in range(rounds):
            asked = (torch.rand(at.shape, device=DEVICE) < 0.15) & ~torch.isin(ids, special)
            with torch.no_grad(), _mixed_precision():
                states = model.base_model(ids.masked_fill(asked, tokenizer.mask_token_id), real)[0]
                likeliest = model.lm_head(states[asked]).index_fill(1, special, -1e4).topk(20)
            ids[asked] = likeliest.indices.gather(1, likeliest.values.float().softmax(1).multinomial(1))[:, 0]
        pieces.ids[at[real]] = ids[real]
    rows = np.split(pieces.ids.cpu().numpy(), pieces.tokens.first[1:-1])
    return list(tokenizer.backend_tokenizer.decode_batch([row.tolist() for row in rows]))


class _Labels:
    def __init__(self, judgements: Sequence[Judgement]) -> None:
        self._right = on_device(np.array([[label in one.labels for label in LABELS] for one in judgements]))
        self._possible = on_device(np.array([[label in one.possible for label in LABELS] for one in judgements]))
        self._weights = on_device(np.array([one.weight for one in judgements], np.float32))

    def loss(self, logits: Any, rows: Any) -> Any:
        right = logits.masked_fill(~self._right[rows], -1e4).logsumexp(1)
        possible = logits.masked_fill(~self._possible[rows], -1e4).logsumexp(1)
        return ((possible - right) * self._weights[rows]).sum()


class Teacher:
    def __init__(self, model: Any, seed: int) -> None:
        torch.manual_seed(seed)
        self._random = np.random.default_rng(seed)
        self._encoder = deepcopy(model.base_model)
        width = model.config.hidden_size
        self._heads = torch.nn.ModuleList(torch.nn.Linear(2 * width, len(LABELS)) for _ in range(2)).to(DEVICE)

    def _logits(self, pieces: Pieces, batch: Ints) -> tuple[Any, Any, Any]:
        """For the texts and for their mentions, and the mentions' numbers."""
        at, real = pieces.tokens.padded(batch)
        with _mixed_precision():
            states = self._encoder(pieces.ids[at].where(real, self._encoder.config.pad_token_id), real)[0]
        states = torch.nn.functional.dropout(states.float(), 0.1, self._encoder.training)
        mean = (states * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        mentions, rows = pieces.mentions.items(batch)
        named = states[rows[:, None], pieces.edges[mentions]].flatten(1)
        return self._heads[0](torch.cat([states[:, 0], mean], 1)), self._heads[1](named), mentions

    def learn(self, tokenizer: Any, examples: Sequence[Example], epochs: int) -> None:
        spans = [[span for aspect in example.aspects for span in aspect.spans] for example in examples]
        pieces = Pieces(tokenizer, [example.text for example in examples], spans)
        judgements = [aspect for example in examples for aspect in example.aspects]
        aspects = Ragged.of(len(example.aspects) for example in examples)
        aspect_of = on_device(np.arange(len(judgements)).repeat([len(aspect.spans) for aspect in judgements]))
        aspect_labels = _Labels(judgements)
        text_labels = _Labels([example.whole or Judgement(LABELS) for example in examples])

        def loss_of(batch: Ints) -> Any:
            text_logits, mention_logits, mentions = self._logits(pieces, batch)
            # Mentions that are judged together pool their odds against neutral: one opinion among them is enough.
            odds = (mention_logits - mention_logits[:, NEUTRAL, None]).clamp(-20, 20).exp()
            judged = aspects.items(batch)[0]
            pooled = odds.new_zeros(len(judgements), len(LABELS)).index_add(0, aspect_of[mentions], odds)[judged].log()
            pooled = pooled * (torch.arange(len(LABELS), device=DEVICE) != NEUTRAL)
            return (text_labels.loss(text_logits, on_device(batch)) + aspect_labels.loss(pooled, judged)) / 100

        self._encoder.train()
        steps = [batch for _ in range(epochs) for batch in batches(pieces.tokens, 4000, 128, self._random)]
        groups = [{"params": self._encoder.parameters(), "lr": 4e-5}, {"params": self._heads.parameters(), "lr": 3e-4}]
        descend(groups, loss_of, steps)

    def word_vectors(self, tokenizer: Any, words: Sequence[str]) -> Floats:
        """What the teacher makes of each word alone, at its first layer, its middle one and its last."""
        pieces = Pieces(tokenizer, words, [()] * len(words))
        vectors = torch.empty(len(words), 3 * self._encoder.config.hidden_size, device=DEVICE)
        self._encoder.eval()
        for batch in batches(pieces.tokens, 60_000, 4096, self._random):
            at, real = pieces.tokens.padded(batch)
            ids = pieces.ids[at].where(real, tokenizer.pad_token_id)
            with torch.no_grad():
                layers = self._encoder(ids, real, output_hidden_states=True).hidden_states
            inner = (ids != tokenizer.cls_token_id) & (ids != tokenizer.sep_token_id) & real
            states = torch.cat([layers[0], layers[len(layers) // 2], layers[-1]], 2) * inner[..., None]
            vectors[on_device(batch)] = states.sum(1) / inner.sum(1, keepdim=True).clamp(min=1)
        return np.asarray(vectors.cpu().numpy())

    def answer(self, pieces: Pieces) -> Answers:
        self._encoder.eval()
        texts = torch.empty(len(pieces.tokens.first) - 1, len(LABELS), device=DEVICE)
        mentions = torch.empty(len(pieces.edges), len(LABELS), device=DEVICE)
        with torch.no_grad():
            for batch in batches(pieces.tokens, 60_000, 4096, self._random):
                text_logits, mention_logits, numbers = self._logits(pieces, batch)
                texts[on_device(batch)], mentions[numbers] = text_logits.softmax(1), mention_logits.softmax(1)
        return Answers(texts.cpu().numpy(), mentions.cpu().numpy())
