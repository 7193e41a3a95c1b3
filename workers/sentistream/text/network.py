"""A network with one hidden layer, which weighs a few dozen measurements of a message against each other."""

from typing import NamedTuple, Self

import numpy as np

from sentistream.store import Model
from sentistream.text.kernels import Floats, kernel


@kernel
def _logits(inputs: Floats, hidden: Floats, output: Floats, units: Floats, logits: Floats) -> None:
    # Not a matrix product: BLAS orders its sums by the size of the batch, and a result must not depend on its batch.
    for row in range(len(inputs)):
        for unit in range(len(units)):
            units[unit] = hidden[len(hidden) - 1, unit]
        for column in range(len(hidden) - 1):
            value = inputs[row, column]
            if value != 0:
                for unit in range(len(units)):
                    units[unit] += value * hidden[column, unit]
        for label in range(logits.shape[1]):
            logit = output[len(units), label]
            for unit in range(len(units)):
                logit += max(units[unit], 0.0) * output[unit, label]
            logits[row, label] = logit


class Network(NamedTuple):
    """Each layer has a row of weights for each of its inputs, and then a row of biases."""

    hidden: Floats
    output: Floats

    @classmethod
    def load(cls, model: Model) -> Self:
        return cls(model.arrays["hidden"], model.arrays["output"])

    def logits(self, inputs: Floats) -> Floats:
        logits = np.empty((len(inputs), self.output.shape[1]))
        _logits(inputs, self.hidden, self.output, np.empty(self.hidden.shape[1]), logits)
        return logits
