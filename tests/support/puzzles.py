"""Reads the committed puzzles apart from the code that grades them."""

from datetime import date, timedelta
from itertools import count
from pathlib import Path

FILE = Path(__file__).parents[2] / "shared/dicehall/games/knucklebones/puzzles.tsv"


def chances(day):
    """For each of the day's puzzles, the chance of each open column."""
    lines = FILE.read_text().splitlines()
    first = 5 * (day - date(2026, 12, 1)).days % len(lines)
    return [
        {column: float(cell) for column, cell in enumerate(line.split("\t")[1:]) if cell != "-"}
        for line in lines[first : first + 5]
    ]


def answers(day, solved):
    """The best column in the first so many puzzles, and the worst in the rest."""
    return [
        (max if place < solved else min)(columns, key=columns.get)
        for place, columns in enumerate(chances(day))
    ]


def day_with_a_full_column(start):
    """The day, the puzzle's place in it, and the column."""
    return next(
        (day, place, column)
        for day in (start + timedelta(days=ahead) for ahead in count())
        for place, columns in enumerate(chances(day))
        for column in {0, 1, 2} - columns.keys()
    )
