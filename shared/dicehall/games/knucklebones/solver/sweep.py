"""Value iteration's inner loop, a whole row of positions at a time.

Fix lanes `b` and `c` and let `a` vary. A drop in `b` or `c` leads to one other row for each face,
and every drop in `a` leads into one more, so memory is read in long runs. Scratch rows hold the
opponent's chances, and are indexed by lane `a` as the opponent will see it.

Indices are cast to unsigned because numba's test for a negative one would stop vectorisation.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from dicehall.games.knucklebones.solver.compiled import compiled
from dicehall.games.knucklebones.solver.lanes import NO_ROOM, Moves
from dicehall.games.knucklebones.solver.layout import CERTAIN, EVEN, Values, row_start, slab_start


class OwnDrops(NamedTuple):
    """The drops in lane `a`, listed without the full columns so that their loop has no branch."""

    source: NDArray[np.uint16]
    target: NDArray[np.uint16]
    """By face, then as `source`."""
    listed: NDArray[np.int64]
    """By `b`: how many entries have `a <= b`."""
    reach: NDArray[np.int64]
    """By `b`: one more than the highest target among those entries."""


def own_drops(moves: Moves) -> OwnDrops:
    room = ~moves.mine_full
    return OwnDrops(
        source=moves.mirror[room].astype(np.uint16),
        target=np.ascontiguousarray(moves.after[room].T, np.uint16),
        listed=np.cumsum(room),
        reach=np.maximum.accumulate(moves.after.max(axis=1)) + 1,
    )


@compiled
def update_slabs(values: Values, moves: Moves, own: OwnDrops, first: int, last: int) -> int:
    """Updates the slabs of a lane and its mirror image together. Returns the largest change."""
    count, faces = moves.after.shape
    reply = np.empty(count, np.uint16)
    after_own = np.empty(count, np.uint16)
    total = np.empty(count, np.uint32)
    change = 0
    for b in range(last, -1, -1):
        length = min(b + 2, count)  # The mirror image of `b` may be `b + 1`.
        for c in range(max(first, b), last + 1):
            after_own[: own.reach[b]] = CERTAIN
            _lower(after_own, own.reach[b], values, moves.mirror[b], moves.mirror[c])
            total[:length] = 0
            for face in range(faces):
                reply[:length] = CERTAIN
                if moves.after[b, face] != NO_ROOM:
                    _lower(reply, length, values, moves.after[b, face], moves.mirror[c])
                if moves.after[c, face] != NO_ROOM:
                    _lower(reply, length, values, moves.mirror[b], moves.after[c, face])
                source, target = own.source, own.target[face]
                for i in range(uint64(own.listed[b])):
                    reply[source[i]] = min(reply[source[i]], after_own[target[i]])
                for a in range(uint64(length)):
                    total[a] += reply[a]
            for a in range(uint64(length)):
                reply[a] = CERTAIN - np.uint16(np.float32(total[a]) / np.float32(faces) + _HALF)
            _score_finished(reply, moves, b, c)
            change = max(change, _store(reply, values, moves, b, c))
    return change


_HALF = np.float32(0.5)


@compiled
def _lower(row: Values, length: int, values: Values, p: int, q: int) -> None:
    """Lowers each `row[x]` to the value of position (x, p, q), where that is less."""
    p, q = min(p, q), max(p, q)
    start = uint64(slab_start(q) + row_start(p))
    for x in range(uint64(min(p + 1, length))):
        row[x] = min(row[x], values[start + x])
    at = slab_start(q) + row_start(p) + p
    for y in range(p + 1, min(q + 1, length)):
        at += y
        row[uint64(y)] = min(row[uint64(y)], values[uint64(at)])
    at = slab_start(q) + row_start(q) + p
    step = row_start(q)
    for y in range(q + 1, length):
        step += y
        at += step
        row[uint64(y)] = min(row[uint64(y)], values[uint64(at)])


@compiled
def _score_finished(row: Values, moves: Moves, b: int, c: int) -> None:
    for full in moves.mine_full, moves.theirs_full:
        if full[b] and full[c]:
            for a in range(b + 1):
                if full[a]:
                    lead = moves.margin[a] + moves.margin[b] + moves.margin[c]
                    row[moves.mirror[a]] = EVEN + EVEN * np.sign(lead)


@compiled
def _store(row: Values, values: Values, moves: Moves, b: int, c: int) -> int:
    start = uint64(slab_start(c) + row_start(b))
    change = 0
    for a in range(uint64(b + 1)):
        value = row[uint64(moves.mirror[a])]
        change = max(change, abs(int(np.int32(value) - np.int32(values[start + a]))))
        values[start + a] = value
    return change
