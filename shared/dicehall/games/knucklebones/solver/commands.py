"""The `solve`, `train` and `puzzles` commands. Their heavy imports wait until one runs."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

EXTRA = {"llvmlite", "numba", "numpy", "psutil", "tqdm"}
WEIGHTS = Path("frontend/src/games/knucklebones/oracle/weights.json")
PUZZLES = Path("shared/dicehall/games/knucklebones/puzzles.tsv")
FOUR_YEARS = 1461
MOST_DAYS = 3653


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    solve = subparsers.add_parser("solve", help="compute every Knucklebones position exactly")
    solve.set_defaults(run=_solve)
    train = subparsers.add_parser("train", help="distil the solved table into the Oracle's weights")
    train.set_defaults(run=_train)
    train.add_argument(
        "--out",
        type=Path,
        default=WEIGHTS,
        metavar="FILE",
        help="where to write the weights (default: %(default)s)",
    )
    puzzles = subparsers.add_parser("puzzles", help="make the daily puzzles from the solved table")
    puzzles.set_defaults(run=_puzzles)
    puzzles.add_argument(
        "--out",
        type=Path,
        default=PUZZLES,
        metavar="FILE",
        help="where to write them; a file that exists is only compared (default: %(default)s)",
    )
    puzzles.add_argument(
        "--seed", type=int, default=1, help="decides every game played (default: %(default)s)"
    )
    puzzles.add_argument(
        "--days", type=int, default=FOUR_YEARS, help="how many days (default: %(default)s)"
    )
    for command in solve, train, puzzles:
        command.add_argument(
            "--table",
            type=Path,
            default=Path("data/solver"),
            metavar="DIR",
            help="the folder of the solved table (default: %(default)s)",
        )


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
