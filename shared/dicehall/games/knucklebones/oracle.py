"""The Oracle's network, one die deep, in plain Python. See docs/dev/opponents.md."""

import json
import math
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from operator import mul
from typing import NamedTuple

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.rules import HEIGHT, Column, Game, drop, tray_score

_FORMAT = 1
_ZERO = ord("P")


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


def _chance_after(game: Game, seat: int) -> float:
    if not game.over:
        return 1 - _chance_before_rolling(game)
    lead = game.scores[seat] - game.scores[1 - seat]
    return 0.5 if lead == 0 else float(lead > 0)


def _chance_before_rolling(game: Game) -> float:
    network = _network()
    lanes = map(_lane_key, game.trays[game.to_move], game.trays[1 - game.to_move])
    rows = [network.lane_rows[lane].encode() for lane in lanes]
    values = [
        (a + b + c - 3 * _ZERO) * step + bias
        for a, b, c, step, bias in zip(*rows, network.steps, network.biases, strict=True)
    ]
    for weights, biases in network.dense:
        inputs = [value if value > 0 else 0.0 for value in values]
        values = [
            sum(map(mul, inputs, row), bias) for row, bias in zip(weights, biases, strict=True)
        ]
    return 1 / (1 + math.exp(-values[0]))


def _lane_key(mine: Column, theirs: Column) -> str:
    """Names a lane. Two full columns cannot change, so only their margin tells them apart."""
    if len(mine) == len(theirs) == HEIGHT:
        return str(tray_score((mine,)) - tray_score((theirs,)))
    return "/".join("".join(map(str, sorted(column))) for column in (mine, theirs))


@cache
def _network() -> _Network:
    """Reads the weights on first use, so that no start-up pays for it."""
    stored = json.loads(files(__package__).joinpath("oracle-weights.json").read_bytes())
    if stored["format"] != _FORMAT:
        raise ValueError("The Oracle's weights are in another format.")
    first, *rest = stored["layers"]
    columns = [
        column
        for size in range(HEIGHT + 1)
        for column in combinations_with_replacement(range(1, 7), size)
    ]
    keys = {_lane_key(a, b) for a in columns for b in columns if set(a).isdisjoint(b)}
    dense = [_Dense(_decode(each["rows"], each["steps"]), each["biases"]) for each in rest]
    lane_rows = dict(zip(sorted(keys), first["rows"], strict=True))
    return _Network(lane_rows, first["steps"], first["biases"], dense)


def _decode(rows: list[str], steps: list[float]) -> list[list[float]]:
    return [[(ord(row[at]) - _ZERO) * step for row in rows] for at, step in enumerate(steps)]
