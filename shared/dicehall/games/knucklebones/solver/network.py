"""The evaluator: a vector for each lane, the three summed, then dense layers and a logistic."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dicehall.games.knucklebones.solver.compiled import compiled

Floats = NDArray[np.float32]
Positions = NDArray[np.int16]


@dataclass
class Layer:
    weights: Floats
    """A row for each input. The first layer's inputs are the lanes."""
    biases: Floats


def random_layers(sizes: list[int], random: np.random.Generator) -> list[Layer]:
    return [
        Layer(
            random.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32),
            np.zeros(outputs, np.float32),
        )
        for inputs, outputs in pairwise(sizes)
    ]


def forward(layers: list[Layer], positions: Positions) -> tuple[Floats, list[Floats]]:
    """Each position's win chance, and the hidden activations that `backward` needs."""
    sums = _sum_rows(layers[0].weights, layers[0].biases, positions)
    hidden = []
    for layer in layers[1:]:
        hidden.append(np.maximum(sums, 0, out=sums))
        sums = sums @ layer.weights
        sums += layer.biases
    return (1 + np.tanh(sums[:, 0] / 2)) / 2, hidden


def backward(
    layers: list[Layer], positions: Positions, hidden: list[Floats], logit_slopes: Floats
) -> list[Layer]:
    """The loss's gradient, shaped like the layers, from its slope at each position's logit."""
    slopes = logit_slopes[:, None]
    ones = np.ones(len(positions), np.float32)
    gradients = []
    for layer, inputs in zip(layers[:0:-1], hidden[::-1], strict=True):
        gradients.append(Layer(inputs.T @ slopes, ones @ slopes))
        slopes = np.dot(slopes, layer.weights.T)
        _zero_inactive(slopes.ravel(), inputs.ravel())
    gradients.append(Layer(_add_to_rows(len(layers[0].weights), positions, slopes), ones @ slopes))
    return gradients[::-1]


@compiled
def _sum_rows(rows: Floats, biases: Floats, positions: Positions) -> Floats:
    sums = np.empty((len(positions), len(biases)), np.float32)
    for i in range(len(positions)):
        a, b, c = positions[i]
        for j in range(len(biases)):
            sums[i, j] = rows[a, j] + rows[b, j] + rows[c, j] + biases[j]
    return sums


@compiled
def _add_to_rows(count: int, positions: Positions, slopes: Floats) -> Floats:
    rows = np.zeros((count, slopes.shape[1]), np.float32)
    for i in range(len(positions)):
        for lane in positions[i]:
            for j in range(slopes.shape[1]):
                rows[lane, j] += slopes[i, j]
    return rows


@compiled
def _zero_inactive(slopes: Floats, activations: Floats) -> None:
    for i in range(len(slopes)):
        slopes[i] *= np.float32(activations[i] > 0)
