import json

import numpy as np
import pytest

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.oracle import ZERO
from dicehall.games.knucklebones.solver.games import mixed_turns
from dicehall.games.knucklebones.solver.network import Layer
from dicehall.games.knucklebones.solver.optimiser import Adam
from dicehall.games.knucklebones.solver.train import Recipe, distil, mean_error
from dicehall.games.knucklebones.solver.weights import Rounding

RECIPE = Recipe(widths=(16, 16), steps=1000, rolls_per_step=128)


def read_layers(path, lanes):
    layers = [
        Layer(
            np.float32([[ord(x) - ZERO for x in row] for row in stored["rows"]])
            * np.float32(stored["steps"]),
            np.float32(stored["biases"]),
        )
        for stored in json.loads(path.read_text())["layers"]
    ]
    keys = [lanes.key(lane) for lane in lanes.examples]
    layers[0].weights = layers[0].weights[[sorted(keys).index(key) for key in keys]]
    return layers


def test_a_recipe_always_writes_the_same_weights_and_they_fit_the_table(small_table, tmp_path):
    for name in "first", "second":
        distil(small_table, RECIPE, tmp_path / name)
    assert (tmp_path / "first").read_text() == (tmp_path / "second").read_text()
    fresh = mixed_turns(small_table, 1000, np.random.default_rng(7))
    assert mean_error(read_layers(tmp_path / "first", small_table.lanes), fresh) < 0.03


def test_a_missing_folder_is_refused_before_training(small_table, tmp_path):
    with pytest.raises(OperatorError, match="a folder that exists"):
        distil(small_table, RECIPE, tmp_path / "missing" / "weights.json")


def test_momentum_on_an_idle_axis_takes_no_more_than_a_full_step():
    adam = Adam(np.zeros(1, np.float32))
    adam.mean[:] = 1
    assert adam.direction(np.zeros(1, np.float32)) == [1]


def test_a_rounded_column_has_no_slope_left():
    rounding = Rounding(np.ones((1, 2), np.float32))
    rounding.hold(0.5)
    assert rounding.free(np.ones((1, 2), np.float32)).tolist() == [[0, 1]]
