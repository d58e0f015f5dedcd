"""The `solve`, `train` and `puzzles` commands. Their heavy imports wait until one runs."""

import argparse
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

EXTRA = {"llvmlite", "numba", "numpy", "psutil", "tqdm"}
TABLE = Path("data/solver")
WEIGHTS = Path("frontend/src/games/knucklebones/oracle/weights.json")
PUZZLES = Path("shared/dicehall/games/knucklebones/puzzles.tsv")
FOUR_YEARS = 1461
MOST_DAYS = 3653


def register(subparsers: "argparse._SubParsersAction[ArgumentParser]") -> None:
    solve = subparsers.add_parser("solve", help="compute every Knucklebones position exactly")
    train = subparsers.add_parser("train", help="distil the solved table into the Oracle's weights")
    puzzles = subparsers.add_parser("puzzles", help="make the daily puzzles from the solved table")
    _add_option(train, "--out", WEIGHTS, "where to write the weights", "FILE")
    summary = "where to write them; a file that exists is only compared"
    _add_option(puzzles, "--out", PUZZLES, summary, "FILE")
    _add_option(puzzles, "--seed", 1, "decides every game played")
    _add_option(puzzles, "--days", FOUR_YEARS, "how many days")
    for command, run in (solve, _solve), (train, _train), (puzzles, _puzzles):
        _add_option(command, "--table", TABLE, "the folder of the solved table", "DIR")
        command.set_defaults(run=run)


def _add_option(
    parser: ArgumentParser, flag: str, default: int | Path, summary: str, metavar: str | None = None
) -> None:
    """Adds an option that takes what its default is: a number or a path."""
    summary += " (default: %(default)s)"
    parser.add_argument(flag, type=type(default), default=default, metavar=metavar, help=summary)


def _solve(arguments: argparse.Namespace) -> None:
    with _one_line_errors(interrupted="Stopped. Run it again to resume from the last checkpoint."):
        from dicehall.games.knucklebones.solver.lanes import Game, Lanes
        from dicehall.games.knucklebones.solver.solve import solve

        table = solve(Lanes(Game()), arguments.table)
        opening = table.chance([(), (), ()], [(), (), ()])
        print(f"Solved in {table.sweeps} sweeps. The first roller's win chance is {opening:.4f}.")


def _train(arguments: argparse.Namespace) -> None:
    # The matrices are too small to gain from threads, and one thread always adds in one order.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with _one_line_errors(interrupted="Stopped. The weights were left as they were."):
        from dicehall.games.knucklebones.solver.lanes import Game, Lanes
        from dicehall.games.knucklebones.solver.table import Table
        from dicehall.games.knucklebones.solver.train import Recipe, distil

        distil(Table.solved(arguments.table, Lanes(Game())), Recipe(), arguments.out)
        print(f"Wrote {arguments.out}.")


def _puzzles(arguments: argparse.Namespace) -> None:
    out, days = arguments.out, arguments.days
    if not 1 <= days <= MOST_DAYS:
        sys.exit(f"--days must be from 1 to {MOST_DAYS}.")
    with _one_line_errors(interrupted="Stopped. No puzzles were written."):
        from dicehall.games.knucklebones.solver.lanes import Game, Lanes
        from dicehall.games.knucklebones.solver.puzzles import write_puzzles
        from dicehall.games.knucklebones.solver.table import Table

        table = Table.solved(arguments.table, Lanes(Game()))
        if write_puzzles(table, days, arguments.seed, out):
            print(f"Wrote {out}.")
        else:
            print(f"{out} already holds exactly these puzzles.")


@contextmanager
def _one_line_errors(interrupted: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in EXTRA:
            raise
        sys.exit(
            f"This needs the solver extra ({error.name} is missing): install dicehall[solver]."
        )
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.")
    except MemoryError:
        sys.exit("There is not enough memory. Close other programs and run it again.")
    except KeyboardInterrupt:
        sys.exit(interrupted)
