"""Distils the table into the evaluator's weights."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from tqdm import trange

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.solver.games import Turns, mixed_turns
from dicehall.games.knucklebones.solver.network import (
    Floats,
    Layer,
    backward,
    forward,
    random_layers,
)
from dicehall.games.knucklebones.solver.optimiser import Adam, Soap
from dicehall.games.knucklebones.solver.table import Table
from dicehall.games.knucklebones.solver.weights import Rounding, weights_text

BATCHES_PER_SHUFFLE = 250
WARM_UP_STEPS = 100
STEPS_PER_CHECK = 500
CHECKED_ROLLS = 5000


@dataclass(frozen=True)
class Recipe:
    seed: int = 1
    widths: tuple[int, ...] = (56, 80, 32)
    steps: int = 70_000
    rolls_per_step: int = 1024
    rate: float = 0.003
    lane_rate: float = 0.01
    lane_limit: float = 2
    """Bounds the lanes' weights, or a few outliers would make the rounding of all coarse."""
    difference_weight: float = 4
    """How much more an error counts between one roll's drops, where it can change the move."""
    error_cap: float = 0.01
    """Larger errors pull no harder. Most are near a game's end, which the search sees exactly."""


def distil(table: Table, recipe: Recipe, out: Path) -> None:
    if out.is_dir() or not out.parent.is_dir():
        raise OperatorError(f"Cannot write {out}. Give --out a file in a folder that exists.")
    layers = random_layers(
        [len(table.lanes), *recipe.widths, 1], np.random.default_rng(recipe.seed)
    )
    optimisers = [(Soap(x.weights, rows=i > 0), Adam(x.biases)) for i, x in enumerate(layers)]
    roundings = [Rounding(layer.weights) for layer in layers]
    unseen = mixed_turns(table, CHECKED_ROLLS, np.random.default_rng([recipe.seed, 2]))
    steps = trange(recipe.steps, desc="Training", unit=" steps", mininterval=1)
    for step, turns in zip(steps, batches(table, recipe), strict=False):
        done = (step + 1) / recipe.steps
        pace = min((step + 1) / WARM_UP_STEPS, 1 - done)
        for i, gradient in enumerate(gradients(layers, turns, recipe)):
            for_weights, for_biases = optimisers[i]
            rate = pace * (recipe.rate if i else recipe.lane_rate)
            layers[i].weights -= rate * for_weights.direction(roundings[i].free(gradient.weights))
            layers[i].biases -= rate * for_biases.direction(gradient.biases)
            if i == 0:
                layers[i].weights.clip(-recipe.lane_limit, recipe.lane_limit, out=layers[i].weights)
            # The dense layers are rounded first, while the many lane weights can still adapt.
            roundings[i].hold((done - 0.8) / 0.1 if i else (done - 0.9) / 0.09)
        if step % STEPS_PER_CHECK == 0 or done == 1:
            steps.set_postfix_str(f"mean error {mean_error(layers, unseen):.4f}")
    out.write_text(weights_text(table.lanes, layers, roundings, asdict(recipe)))


def mean_error(layers: list[Layer], turns: Turns) -> float:
    chances, _ = forward(layers, turns.lanes[turns.goes_on])
    return float(np.abs(chances - turns.chances[turns.goes_on]).mean())


def batches(table: Table, recipe: Recipe) -> Iterator[Turns]:
    """Endless new games, shuffled so that one batch draws on many."""
    random = np.random.default_rng([recipe.seed, 1])
    while True:
        turns = mixed_turns(table, BATCHES_PER_SHUFFLE * recipe.rolls_per_step, random)
        for rolls in random.permutation(len(turns.legal)).reshape(BATCHES_PER_SHUFFLE, -1):
            yield turns.take(rolls)


def gradients(layers: list[Layer], turns: Turns, recipe: Recipe) -> list[Layer]:
    """Of a Huber loss on each drop's error, and on how it differs from its roll's mean error."""
    positions = turns.lanes[turns.goes_on]
    chances, hidden = forward(layers, positions)
    errors = np.zeros_like(turns.chances)  # A finished game is scored, never estimated.
    errors[turns.goes_on] = chances - turns.chances[turns.goes_on]
    shares = turns.legal / turns.legal.sum(axis=1, keepdims=True, dtype=np.float32)

    def centred(values: Floats) -> Floats:
        means: Floats = np.einsum("ij,ij->i", values, shares)
        return np.where(turns.legal, values - means[:, None], 0)

    def capped(values: Floats) -> Floats:
        return np.clip(values, -recipe.error_cap, recipe.error_cap)

    slopes = capped(errors) + recipe.difference_weight * centred(capped(centred(errors)))
    return backward(layers, positions, hidden, slopes[turns.goes_on] * chances * (1 - chances))
