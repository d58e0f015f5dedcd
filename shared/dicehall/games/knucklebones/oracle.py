"""The Oracle's network, one die deep, in plain Python. See docs/dev/opponents.md."""

import json
import math
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from operator import mul
from typing import NamedTuple

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.rules import HEIGHT, Column, Game, column_score, drop

WEIGHTS_FORMAT = 1
ZERO = ord("P")
"""The character that stands for a weight of nothing."""


class _Dense(NamedTuple):
    weights: list[list[float]]
    """A list for each output."""
    biases: list[float]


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
    for weights, biases in network.dense:
        inputs = [value if value > 0 else 0.0 for value in values]
        values = [
            sum(map(mul, inputs, row), bias) for row, bias in zip(weights, biases, strict=True)
        ]
    return 1 / (1 + math.exp(-values[0]))


@cache
def _network() -> _Network:
    """Reads the weights on first use, so that no start-up pays for it."""
    stored = json.loads(files(__package__).joinpath("oracle-weights.json").read_bytes())
    if stored["format"] != WEIGHTS_FORMAT:
        raise ValueError("The Oracle's weights are in another format.")
    first, *rest = stored["layers"]
    keys = {lane_key(*lane) for lane in every_lane()}
    dense = [_Dense(_decode(each["rows"], each["steps"]), each["biases"]) for each in rest]
    lane_rows = dict(zip(sorted(keys), first["rows"], strict=True))
    return _Network(lane_rows, first["steps"], first["biases"], dense)


def _decode(rows: list[str], steps: list[float]) -> list[list[float]]:
    return [[(ord(row[at]) - ZERO) * step for row in rows] for at, step in enumerate(steps)]
