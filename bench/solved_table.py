"""What the benchmarks that read the solved table share."""

import argparse
import sys
from pathlib import Path

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.rules import Column
from dicehall.games.knucklebones.solver.lanes import Game, Lanes
from dicehall.games.knucklebones.solver.table import Table


def table_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--table", type=Path, default=Path("data/solver"), metavar="DIR")
    return parser


def open_table(folder: Path) -> Table:
    try:
        return Table.solved(folder, Lanes(Game()))
    except OperatorError as error:
        sys.exit(str(error))


def read_tray(text: str) -> list[Column]:
    return [tuple(map(int, column.strip("0"))) for column in text.split("-")]


def write_tray(tray: list[Column]) -> str:
    return "-".join("".join(map(str, column)) or "0" for column in tray)
