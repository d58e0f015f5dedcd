import subprocess
import sys

import pytest

from dicehall.cli import main


def run(*words):
    main(list(map(str, words)))


def test_solve_reports_the_first_rollers_chance(small_table, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(
        "dicehall.games.knucklebones.solver.lanes.Game", lambda: small_table.lanes.game
    )
    run("solve", "--table", tmp_path / "new")
    opening = small_table.chance([(), (), ()], [(), (), ()])
    assert float(capsys.readouterr().out.split()[-1][:-1]) == pytest.approx(opening, abs=0.0003)


@pytest.mark.parametrize("days", [0, 4000])
def test_puzzles_names_the_range_of_days(days):
    with pytest.raises(SystemExit, match="--days must be from 1 to 3653"):
        run("puzzles", "--days", days)


@pytest.mark.parametrize("command", ["train", "puzzles"])
def test_without_a_table_a_command_asks_for_a_solve_first(command, tmp_path):
    with pytest.raises(SystemExit, match="Run `dicehall solve` first"):
        run(command, "--table", tmp_path)


def test_a_file_in_the_folders_place_gets_one_line(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit, match=r"^Cannot use .*taken: File exists\.$"):
        run("solve", "--table", tmp_path / "taken")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["solve", "train", "puzzles"])
def test_without_the_extra_a_command_says_what_to_install(command, tmp_path):
    script = """
import argparse, sys
sys.modules.update(numpy=None, numba=None)
from dicehall.games.knucklebones.solver.commands import register
parser = argparse.ArgumentParser()
register(parser.add_subparsers())
arguments = parser.parse_args()
arguments.run(arguments)
"""
    words = [sys.executable, "-c", script, command]
    result = subprocess.run(words, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.endswith("install dicehall[solver].\n")
    assert result.stderr.count("\n") == 1
