"""Where each position lies in the table, and what its 16 bits mean."""

import numpy as np
from numpy.typing import NDArray

from dicehall.games.knucklebones.solver.compiled import compiled

Values = NDArray[np.uint16]

CERTAIN = 65534
"""The stored value of a certain win. It is even, so that a draw is exactly half of it."""
EVEN = CERTAIN // 2


def positions(lanes: int) -> int:
    """How many unordered triples that many lanes make."""
    return lanes * (lanes + 1) * (lanes + 2) // 6


slab_start = compiled(positions)
"""A slab holds the positions whose highest lane is `c`, after all that the lower lanes make."""


@compiled
def row_start(b: int) -> int:
    """Within a slab, a row holds the positions whose middle lane is `b`."""
    return b * (b + 1) // 2


@compiled
def index(a: int, b: int, c: int) -> int:
    low, high = min(a, b, c), max(a, b, c)
    return slab_start(high) + row_start(a + b + c - low - high) + low
