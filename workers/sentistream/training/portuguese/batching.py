"""Batches of texts of like length, and the training loop that teacher and student share."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
import torch

from sentistream.text.batch import ranges
from sentistream.text.kernels import Ints

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Ragged(NamedTuple):
    """Where each text's items, such as its tokens or its mentions, lie in flat arrays."""

    first: Ints

    @classmethod
    def of(cls, lengths: Iterable[int]) -> "Ragged":
        return cls(np.cumsum([0, *lengths]))

    def items(self, texts: Ints) -> tuple[Any, Any]:
        """The items of these texts, and each one's row in the batch."""
        starts, stops = self.first[texts], self.first[texts + 1]
        return on_device(ranges(starts, stops)), on_device(np.arange(len(texts)).repeat(stops - starts))

    def padded(self, texts: Ints) -> tuple[Any, Any]:
        """A row of item numbers for each text, and which of them are real."""
        starts, lengths = self.first[texts], self.first[texts + 1] - self.first[texts]
        steps = torch.arange(int(lengths.max()), device=DEVICE)
        real = steps < on_device(lengths)[:, None]
        return (on_device(starts)[:, None] + steps) * real, real


def on_device(array: Any) -> Any:
    return torch.as_tensor(array).to(DEVICE, non_blocking=True)


def batches(tokens: Ragged, most_tokens: int, most_texts: int, random: np.random.Generator) -> list[Ints]:
    lengths = np.diff(tokens.first)
    order = np.argsort(-lengths * random.uniform(0.85, 1.15, len(lengths)))
    cut, done = [], 0
    while done < len(order):
        size = max(1, min(most_texts, most_tokens // int(lengths[order[done]])))
        cut.append(order[done : done + size])
        done += size
    return [cut[at] for at in random.permutation(len(cut))]


def descend(groups: list[dict[str, Any]], loss_of: Callable[[Ints], Any], steps: list[Ints]) -> None:
    """AdamW over parameter groups, warming up and then falling linearly to nothing."""
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * len(steps)), 1 - step / len(steps))
    )
    parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    for texts in steps:
        optimiser.zero_grad()
        loss_of(texts).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        schedule.step()
