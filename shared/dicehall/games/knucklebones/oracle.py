"""The Oracle's network, one die deep, in plain Python. See docs/dev/opponents.md."""

import json
import math
import struct
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from operator import add, mul
from typing import NamedTuple

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.rules import HEIGHT, Column, Game, column_score, drop

WEIGHTS_FORMAT = 1
ZERO = ord("P")
"""The character that stands for a weight of nothing."""


_ONE = 2**32
"""One, in fixed point. It moves a chance by under a billionth, and leaves a field ample room."""
_FIELD_BITS = 64


class _Dense(NamedTuple):
    """A layer in fixed point, which Python runs over twice as fast as one in floats.

    An input's weights are the fields of one long integer, so one product serves every output.
    """

    rows: list[int]
    steps: list[float]
    biases: list[float]
    sign_bits: int
    """Added to a sum, they keep a negative field from borrowing from the next."""

    @classmethod
    def of(cls, rows: list[str], steps: list[float], biases: list[float]) -> "_Dense":
        packed = [_pack(ord(weight) - ZERO for weight in row) for row in rows]
        sign_bits = _pack([1 << _FIELD_BITS - 1] * len(steps))
        return cls(packed, [step / _ONE for step in steps], biases, sign_bits)

    def outputs(self, inputs: list[float]) -> list[float]:
        firing = (int(x * _ONE) * row for x, row in zip(inputs, self.rows, strict=True) if x > 0)
        fields = sum(firing, self.sign_bits) ^ self.sign_bits
        count = len(self.steps)
        sums = struct.unpack(f"<{count}q", fields.to_bytes(count * _FIELD_BITS // 8, "little"))
        return list(map(add, map(mul, sums, self.steps), self.biases))


class _Network(NamedTuple):
    lane_rows: dict[str, str]
    steps: list[float]
    biases: list[float]
    dense: list[_Dense]


def chances(game: Game, die: Face) -> dict[int, float]:
    """The mover's chance of winning, from 0 to 1, after a drop in each column that has room."""
    seat = game.to_move
    columns = [at for at, column in enumerate(game.trays[seat]) if len(column) < HEIGHT]
    return {column: _chance_after(drop(game, die, column), seat) for column in columns}


def lane_key(mine: Column, theirs: Column, height: int = HEIGHT) -> str:
    """Names two facing columns, like `35/2`. Full ones cannot change, so their margin will do."""
    if len(mine) == len(theirs) == height:
        return str(column_score(mine) - column_score(theirs))
    return "/".join("".join(map(str, sorted(column))) for column in (mine, theirs))


def every_lane(faces: int = 6, height: int = HEIGHT) -> list[tuple[Column, Column]]:
    columns = [
        column
        for size in range(height + 1)
        for column in combinations_with_replacement(range(1, faces + 1), size)
    ]
    return [(a, b) for a in columns for b in columns if set(a).isdisjoint(b)]


def _chance_after(game: Game, seat: int) -> float:
    if not game.over:
        return 1 - _chance_before_rolling(game)
    lead = game.scores[seat] - game.scores[1 - seat]
    return 0.5 if lead == 0 else float(lead > 0)


def _chance_before_rolling(game: Game) -> float:
    network = _network()
    lanes = map(lane_key, game.trays[game.to_move], game.trays[1 - game.to_move])
    rows = [network.lane_rows[lane].encode() for lane in lanes]
    values = [
        (a + b + c - 3 * ZERO) * step + bias
        for a, b, c, step, bias in zip(*rows, network.steps, network.biases, strict=True)
    ]
    for layer in network.dense:
        values = layer.outputs(values)
    return 1 / (1 + math.exp(-values[0]))


@cache
def _network() -> _Network:
    """Reads the weights on first use, so that no start-up pays for it."""
    stored = json.loads(files(__package__).joinpath("oracle-weights.json").read_bytes())
    if stored["format"] != WEIGHTS_FORMAT:
        raise ValueError("The Oracle's weights are in another format.")
    first, *rest = stored["layers"]
    keys = {lane_key(*lane) for lane in every_lane()}
    dense = [_Dense.of(each["rows"], each["steps"], each["biases"]) for each in rest]
    lane_rows = dict(zip(sorted(keys), first["rows"], strict=True))
    return _Network(lane_rows, first["steps"], first["biases"], dense)


def _pack(fields: Iterable[int]) -> int:
    return sum(field << _FIELD_BITS * at for at, field in enumerate(fields))
