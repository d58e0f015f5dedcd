"""The weights file. A weight is one printable character, which compresses to under six bits."""

import json
from collections.abc import Mapping

import numpy as np

from dicehall.games.knucklebones.oracle import WEIGHTS_FORMAT, ZERO
from dicehall.games.knucklebones.solver.lanes import Lanes
from dicehall.games.knucklebones.solver.network import Floats, Layer

LEVELS = 45
"""A weight is its column's step times a whole number no further than this from zero."""


class Rounding:
    """Rounds a matrix a column at a time, so that training can make up for each one's error."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._rounded = np.zeros_like(weights)
        self._columns = 0
        self.steps = np.zeros(weights.shape[1], np.float32)

    def hold(self, share: float) -> None:
        """Keeps that share of the columns at their rounded values."""
        while self._columns < min(share, 1) * len(self.steps):
            column = self._weights[:, self._columns]
            step = self.steps[self._columns] = _short(np.abs(column).max() / LEVELS)
            self._rounded[:, self._columns] = step * np.round(column / step)
            self._columns += 1
        self._weights[:, : self._columns] = self._rounded[:, : self._columns]

    def free(self, gradient: Floats) -> Floats:
        """Clears the held columns, whose slopes an optimiser would otherwise mix into the rest."""
        gradient[:, : self._columns] = 0
        return gradient

    def rows(self) -> list[str]:
        levels = np.round(self._rounded / self.steps).astype(np.int64)
        return ["".join(map(chr, row + ZERO)) for row in levels]


def weights_text(
    lanes: Lanes, layers: list[Layer], roundings: list[Rounding], recipe: Mapping[str, object]
) -> str:
    """The first layer's rows go in the order of the lanes' keys, which the client can rebuild."""
    rows = [rounding.rows() for rounding in roundings]
    rows[0] = [row for _, row in sorted(zip(map(lanes.key, lanes.examples), rows[0], strict=True))]
    described = [
        {
            "steps": [_short(step) for step in rounding.steps.tolist()],
            "biases": [_short(bias) for bias in layer.biases.tolist()],
            "rows": layer_rows,
        }
        for layer, rounding, layer_rows in zip(layers, roundings, rows, strict=True)
    ]
    stored = {"format": WEIGHTS_FORMAT, "recipe": recipe, "layers": described}
    return json.dumps(stored, indent=2) + "\n"


def _short(number: float) -> float:
    return float(f"{number:.4g}")
