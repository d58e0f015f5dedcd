"""The rules that turn a gradient into the direction of a step."""

import numpy as np

from dicehall.games.knucklebones.solver.compiled import compiled
from dicehall.games.knucklebones.solver.network import Floats

MOMENTUM = np.float32(0.9)
MEMORY = np.float32(0.99)
FULL_STEP = np.float32(1)
TINY = np.float32(1e-20)
"""Keeps the averages of idle weights clear of zero, and of the slow numbers just above it."""


class Adam:
    def __init__(self, like: Floats) -> None:
        self.mean = np.zeros_like(like)
        self._square = np.zeros_like(like)

    def direction(self, gradient: Floats) -> Floats:
        flat = _adam(gradient.ravel(), self.mean.ravel(), self._square.ravel())
        return flat.reshape(gradient.shape)


class Soap:
    """Adam along the principal axes of a matrix's gradients, which fits far more closely.

    The lanes' matrix has too many rows to rotate, so `rows` says whether to rotate those too.
    """

    STEPS_PER_SAMPLE = 4
    STEPS_PER_BASIS = 40

    def __init__(self, like: Floats, *, rows: bool) -> None:
        self._adam = Adam(like)
        self._axes = (0, 1) if rows else (1,)
        self._bases = [np.eye(like.shape[axis], dtype=np.float32) for axis in self._axes]
        self._covariances = [np.zeros_like(basis) for basis in self._bases]
        self._steps = 0

    def direction(self, gradient: Floats) -> Floats:
        if self._steps % self.STEPS_PER_SAMPLE == 0:
            for axis, covariance in zip(self._axes, self._covariances, strict=True):
                samples = gradient if axis else gradient.T
                covariance += 0.05 * (samples.T @ samples - covariance)
        if self._steps % self.STEPS_PER_BASIS == 0:
            mean = self._rotate(self._adam.mean, back=True)
            self._bases = [np.linalg.eigh(each).eigenvectors for each in self._covariances]
            self._adam.mean[:] = self._rotate(mean, back=False)
        self._steps += 1
        return self._rotate(self._adam.direction(self._rotate(gradient, back=False)), back=True)

    def _rotate(self, matrix: Floats, *, back: bool) -> Floats:
        for axis, basis in zip(self._axes, self._bases, strict=True):
            turn = basis.T if back else basis
            matrix = matrix @ turn if axis else turn.T @ matrix
        return matrix


@compiled
def _adam(gradient: Floats, mean: Floats, square: Floats) -> Floats:
    direction = np.empty_like(gradient)
    for i in range(len(gradient)):
        slope = gradient[i]
        mean[i] = slope + MOMENTUM * (mean[i] - slope) + TINY
        square[i] = slope * slope + MEMORY * (square[i] - slope * slope) + TINY
        # After a change of axes, a large mean can meet the tiny square of an axis that was idle.
        direction[i] = min(max(mean[i] / np.sqrt(square[i]), -FULL_STEP), FULL_STEP)
    return direction
