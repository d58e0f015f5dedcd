"""A solver that shares nothing with the real one: whole trays, no symmetry, 64-bit floats."""

import numpy as np

EMPTY = ((), (), ())


def score(tray):
    return sum(face * column.count(face) ** 2 for column in tray for face in set(column))


def after(mine, theirs, die, at):
    """The trays after a drop, the opponent's first."""
    return (
        tuple(tuple(d for d in c if d != die) if i == at else c for i, c in enumerate(theirs)),
        tuple(tuple(sorted((*c, die))) if i == at else c for i, c in enumerate(mine)),
    )


def solve_naively(faces, height):
    """The win chance of the side about to roll, for every pair of trays that play can reach."""
    positions, numbers, successors = [(EMPTY, EMPTY)], {(EMPTY, EMPTY): 0}, []

    def number(position):
        if position not in numbers:
            numbers[position] = len(positions)
            positions.append(position)
        return numbers[position]

    results = {}
    for mine, theirs in positions:
        if all(len(column) == height for column in theirs):
            results[len(successors)] = (1 + np.sign(score(mine) - score(theirs))) / 2
            successors.append([[0] * 3] * faces)
            continue
        room = [at for at in range(3) if len(mine[at]) < height]
        drops = [[number(after(mine, theirs, d + 1, at)) for at in room] for d in range(faces)]
        successors.append([(choices * 3)[:3] for choices in drops])

    successors, finished, outcomes = np.array(successors), list(results), list(results.values())
    values = np.zeros(len(positions))
    while True:
        improved = (1 - values[successors]).max(axis=2).mean(axis=1)
        improved[finished] = outcomes
        if np.abs(improved - values).max() < 1e-7:
            return dict(zip(positions, improved, strict=True))
        values = improved
