"""The computer's choice of column, at about the strength of a given rating."""

import math
from bisect import bisect
from random import Random

from dicehall.core.dice_stream import Face
from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game

_RATINGS = (1240, 1520, 1735, 1840, 1915)
_TEMPERATURES = (0.26, 0.08, 0.043, 0.027, 0.016)
"""At which it is an even match for each rating. `python -m bench.computer strength` checks them."""


def choose_column(game: Game, die: Face, rating: float, lots: Random) -> int:
    """Draws a column by a softmax over the network's chances. It is given no die but this one."""
    options, heat = chances(game, die), temperature(rating)
    best = max(options.values())
    weights = [math.exp((chance - best) / heat) for chance in options.values()]
    return lots.choices(list(options), weights)[0]


def temperature(rating: float) -> float:
    """Geometric between the two nearest ratings that were measured, and beyond the outer ones."""
    above = bisect(_RATINGS, rating, 1, len(_RATINGS) - 1)
    share = (rating - _RATINGS[above - 1]) / (_RATINGS[above] - _RATINGS[above - 1])
    hotter, colder = _TEMPERATURES[above - 1 : above + 1]
    return hotter * math.pow(colder / hotter, share)
