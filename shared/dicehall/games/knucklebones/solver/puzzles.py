"""Chooses the daily puzzles by quota. docs/dev/opponents.md has the aims."""

import random
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import permutations, zip_longest
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from dicehall.core.errors import OperatorError
from dicehall.core.files import replacing
from dicehall.games.knucklebones.puzzles import FIRST_DAY, PER_DAY
from dicehall.games.knucklebones.solver.candidates import Candidate, game_candidates
from dicehall.games.knucklebones.solver.readers import EXPERT, MASTER, PLAYER, Reader
from dicehall.games.knucklebones.solver.table import Table

APPRENTICE_RIGHT = (0.7, 0.45, 0.25, 0.2, 0.15)
"""By place in the day. It is never 0 or 1, so that neither greed nor its opposite is a trick."""
ALL_OPEN = 0.9
PLAIN_GAP = 0.08
"""Of what the Player solves, a gap this wide makes a first puzzle, and a narrower one a second."""
TIE = 1e-9
MOST_BARREN_GAMES = 200_000


class Kind(NamedTuple):
    place: int
    apprentice_right: bool
    all_open: bool


def write_puzzles(table: Table, days: int, seed: int, path: Path) -> bool:
    """Whether it wrote the file. One that exists may be released, so it is only compared."""
    if not path.parent.is_dir():
        raise OperatorError(f"There is no folder {path.parent}. Name another file with --out.")
    kept = path.read_text("ascii", "replace").splitlines() if path.exists() else None
    lines = [puzzle.line() for puzzle in make_puzzles(table, days, seed)]
    if kept is None:
        with replacing(path) as partial:
            partial.write_text("\n".join([*lines, ""]), "ascii", newline="\n")
        return True
    for number, (old, new) in enumerate(zip_longest(kept, lines)):
        if old != new:
            day = FIRST_DAY + timedelta(days=number // PER_DAY)
            raise OperatorError(
                f"That would change the puzzles of {day}, so {path} was left alone. "
                "Name a new file with --out."
            )
    return False


def make_puzzles(table: Table, days: int, seed: int) -> list[Candidate]:
    dice = random.Random(seed)
    kinds = [
        Kind(place, dice.random() < APPRENTICE_RIGHT[place], dice.random() < ALL_OPEN)
        for _ in range(days)
        for place in range(PER_DAY)
    ]
    found = _find(table, Counter(kinds), dice)
    orders = list(permutations(range(3)))
    return [found[kind].pop().reordered(dice.choice(orders)) for kind in kinds]


def _find(table: Table, wanted: Counter[Kind], dice: random.Random) -> dict[Kind, list[Candidate]]:
    """Takes at most one position from a game, so that no two puzzles are near twins."""
    readers = [Reader(table.lanes, style) for style in (PLAYER, EXPERT, MASTER)]
    found: dict[Kind, list[Candidate]] = defaultdict(list)
    seen: set[object] = set()
    barren_games = 0
    with tqdm(total=wanted.total(), desc="Choosing", unit=" puzzles") as progress:
        while len(seen) < wanted.total():
            barren_games += 1
            if barren_games > MOST_BARREN_GAMES:
                raise OperatorError("This table yields too few puzzles. Remove it and solve again.")
            candidates = game_candidates(table, dice)
            dice.shuffle(candidates)
            for candidate in candidates:
                kind = _kind_of(candidate, readers)
                if kind and len(found[kind]) < wanted[kind] and candidate.identity not in seen:
                    found[kind].append(candidate)
                    seen.add(candidate.identity)
                    progress.update()
                    barren_games = 0
                    break
    return found


def _kind_of(candidate: Candidate, readers: list[Reader]) -> Kind | None:
    """The weakest opponent to solve it sets its place. One that leaves any to a toss has none."""
    apprentice_right = _solves(candidate.swings, candidate.best)
    if apprentice_right is None:
        return None
    place = 1
    for reader in readers:
        solved = _solves(reader.merits(*candidate[:3]), candidate.best)
        if solved is None:
            return None
        if solved:
            break
        place += 1
    if place == 1 and candidate.gap >= PLAIN_GAP:
        place = 0
    return Kind(place, apprentice_right, None not in candidate.chances)


def _solves(merits: list[float], best: int) -> bool | None:
    """None where the best column is tied for first with another."""
    first = [column for column, merit in enumerate(merits) if merit >= max(merits) - TIE]
    return None if best in first and len(first) > 1 else best in first
