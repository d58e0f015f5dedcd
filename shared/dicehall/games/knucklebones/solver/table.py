"""The table of win chances, and its file: one padded line of JSON, then the 16-bit values."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from dicehall.core.errors import OperatorError
from dicehall.core.files import replacing
from dicehall.games.knucklebones.rules import Column
from dicehall.games.knucklebones.solver.lanes import Game, Lanes
from dicehall.games.knucklebones.solver.layout import CERTAIN, EVEN, Values, index, positions

FILE_NAME = "knucklebones.table"
FORMAT = 1
HEADER_BYTES = 4096
SETTLED = 3
"""A sweep that moves no value by more than this many units, 0.00005, is the last."""


@dataclass
class Table:
    lanes: Lanes
    values: Values
    sweeps: int = 0
    change: int = CERTAIN
    """The most that the latest sweep moved a value."""

    @classmethod
    def blank(cls, lanes: Lanes) -> "Table":
        # numpy asks Linux for huge pages, which the scattered reads of a sweep need.
        return cls(lanes, np.full(positions(len(lanes)), EVEN, "<u2"))

    @classmethod
    def open(cls, folder: Path, lanes: Lanes) -> "Table":
        """Maps the file read-only, so that only the values looked at are read."""
        path = folder / FILE_NAME
        with path.open("rb") as file:
            first_line = file.read(HEADER_BYTES)
        try:
            header = json.loads(first_line)
            if header["format"] != FORMAT:
                raise OperatorError(f"{path} was written by another version of Dicehall.")
            if Game(**header["game"]) != lanes.game:
                raise OperatorError(f"{path} is for other dice or columns. Choose another folder.")
            values = np.memmap(path, "<u2", "r", HEADER_BYTES, positions(len(lanes)))
            return cls(lanes, np.asarray(values), int(header["sweeps"]), int(header["change"]))
        except (ValueError, KeyError, TypeError) as error:
            raise OperatorError(f"{path} is damaged. Remove it and solve again.") from error

    @classmethod
    def solved(cls, folder: Path, lanes: Lanes) -> "Table":
        if (folder / FILE_NAME).exists() and (table := cls.open(folder, lanes)).settled:
            return table
        raise OperatorError(f"{folder} holds no finished table. Run `dicehall solve` first.")

    def in_memory(self, folder: Path) -> "Table":
        """A copy that sweeps can change. It is read, not copied from the map, to be held once."""
        return replace(self, values=np.fromfile(folder / FILE_NAME, "<u2", offset=HEADER_BYTES))

    @property
    def settled(self) -> bool:
        return self.change <= SETTLED

    def save(self, folder: Path) -> None:
        """Replaces the file in one step, so that a crash leaves the previous checkpoint whole."""
        header = {
            "format": FORMAT,
            "game": asdict(self.lanes.game),
            "sweeps": self.sweeps,
            "change": self.change,
        }
        with replacing(folder / FILE_NAME) as partial, partial.open("wb") as file:
            file.write(json.dumps(header).ljust(HEADER_BYTES - 1).encode() + b"\n")
            file.write(self.values.data)

    def chance(self, mine: list[Column], theirs: list[Column]) -> float:
        """The win chance of the side about to roll, which owns `mine`. A draw counts half."""
        a, b, c = map(self.lanes.number, mine, theirs)
        return int(self.values[index(a, b, c)]) / CERTAIN

    def drops(self, mine: list[Column], theirs: list[Column], die: int) -> list[float | None]:
        """The mover's win chance after dropping the die in each column; None for a full one."""

        def after(column: int) -> float:
            own, other = list(mine), list(theirs)
            own[column] = (*mine[column], die)
            other[column] = tuple(face for face in theirs[column] if face != die)
            return 1 - self.chance(other, own)

        return [after(i) if len(mine[i]) < self.lanes.game.height else None for i in range(3)]
