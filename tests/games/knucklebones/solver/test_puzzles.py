from types import SimpleNamespace

import pytest

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.solver import puzzles
from dicehall.games.knucklebones.solver.lanes import Game, Lanes
from dicehall.games.knucklebones.solver.readers import MASTER, Reader
from tests.support.puzzles import FILE


@pytest.fixture(scope="module")
def lanes():
    return Lanes(Game())


@pytest.fixture(scope="module")
def table(lanes):
    """Stands in for the solved table, which is too large for a test: a reader with odd tastes."""
    reader = Reader(lanes, MASTER._replace(dice=2, my_exposure=0.6, open_pip=1.0))

    def drops(mine, theirs, die):
        return [None if merit < 0 else merit for merit in reader.merits(mine, theirs, die)]

    return SimpleNamespace(lanes=lanes, drops=drops)


def test_a_seed_makes_the_same_days_and_never_changes_a_file(table, tmp_path, monkeypatch):
    # The rare kinds take thousands of games to find.
    monkeypatch.setattr(puzzles, "APPRENTICE_RIGHT", (1, 1, 0, 0, 0))
    monkeypatch.setattr(puzzles, "ALL_OPEN", 1)
    path = tmp_path / "puzzles.tsv"
    assert puzzles.write_puzzles(table, 2, 7, path)
    written = path.read_text()
    assert len(set(written.splitlines())) == 10
    assert not puzzles.write_puzzles(table, 2, 7, path)
    with pytest.raises(OperatorError, match=r"would change the puzzles of 2026-12-01.*left alone"):
        puzzles.write_puzzles(table, 2, 8, path)
    assert path.read_text() == written
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_folder_is_named_before_any_work(tmp_path):
    with pytest.raises(OperatorError, match=r"There is no folder .*nowhere"):
        puzzles.write_puzzles(None, 1, 1, tmp_path / "nowhere/puzzles.tsv")


def test_a_table_with_no_puzzle_in_it_ends_the_search(lanes, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_BARREN_GAMES", 20)
    flat = SimpleNamespace(
        lanes=lanes, drops=lambda mine, *_: [0.5 if len(column) < 3 else None for column in mine]
    )
    with pytest.raises(OperatorError, match="too few puzzles"):
        puzzles.make_puzzles(flat, 1, 1)


def test_the_copy_of_the_master_solves_the_fourth_puzzles_and_misses_the_fifth(lanes):
    """`file.test.ts` finds the same of the client's Master."""
    master = Reader(lanes, MASTER)
    for number, line in enumerate(FILE.read_text().splitlines()[:200]):
        position, *cells = line.split("\t")
        *trays, die = position.split()
        mine, theirs = ([tuple(map(int, c.strip("0"))) for c in tray.split("-")] for tray in trays)
        merits = master.merits(mine, theirs, int(die))
        if number % 5 >= 3:
            assert (cells[merits.index(max(merits))] == max(cells)) == (number % 5 == 3)
