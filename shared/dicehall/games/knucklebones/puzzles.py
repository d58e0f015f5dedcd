"""The daily Knucklebones puzzles. The client's build reads the same file."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from importlib.resources import files

from dicehall.core.days import Day

FIRST_DAY = date(2026, 12, 1)
PER_DAY = 5

Chances = tuple[float | None, ...]
"""The mover's win chance after a drop in each column; None for a full one."""


def chances_on(day: Day) -> list[Chances]:
    """The chances in each of a day's puzzles. After its last day, the file starts again."""
    lines = _lines()
    first = (day - FIRST_DAY).days * PER_DAY % len(lines)
    return [_read_chances(line) for line in lines[first : first + PER_DAY]]


def count_solved(day: Day, columns: Sequence[int]) -> int:
    """Counts the answers that are a best drop. Raises ValueError for a column that is full."""
    solved = 0
    for number, (chances, column) in enumerate(zip(chances_on(day), columns, strict=True), 1):
        if chances[column] is None:
            raise ValueError(f"column {column} is full in puzzle {number} of {PER_DAY}")
        solved += chances[column] == max(chance for chance in chances if chance is not None)
    return solved


@cache
def _lines() -> list[str]:
    return files(__package__).joinpath("puzzles.tsv").read_text("ascii").splitlines()


def _read_chances(line: str) -> Chances:
    return tuple(None if cell == "-" else float(cell) for cell in line.split("\t")[1:])
