from types import SimpleNamespace

import numpy as np
import pytest

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.solver import solve as solving
from dicehall.games.knucklebones.solver.lanes import Game, Lanes
from dicehall.games.knucklebones.solver.solve import solve
from dicehall.games.knucklebones.solver.table import FILE_NAME, Table
from tests.games.knucklebones.solver.naive import solve_naively


@pytest.mark.slow
@pytest.mark.parametrize(("faces", "height"), [(3, 2), (6, 1)])
def test_every_position_of_a_reduced_game_agrees_with_a_naive_solver(faces, height, tmp_path):
    table = solve(Lanes(Game(faces, height)), tmp_path)
    expected = solve_naively(faces, height)
    assert len(expected) > 1000
    errors = [abs(table.chance(*trays) - chance) for trays, chance in expected.items()]
    assert max(errors) < 0.0002


def test_the_full_games_3067_lanes_fold_into_2154_with_mirror_images_adjacent():
    lanes = Lanes(Game())
    assert len(lanes) == 2154
    assert np.abs(lanes.moves.mirror - np.arange(2154)).max() == 1
    assert lanes.number((1, 2, 6), (3, 4, 5)) == lanes.number((5, 1, 3), (6, 2, 4))


def test_an_interrupted_solve_resumes_from_its_checkpoint(small_table, tmp_path, monkeypatch):
    sweep, begun, stops = solving.sweep, [], [3]

    def watched_sweep(table):
        if table.sweeps in stops:
            stops.clear()
            raise KeyboardInterrupt
        begun.append((table.sweeps, table.values.copy()))
        sweep(table)

    monkeypatch.setattr(solving, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(solving, "sweep", watched_sweep)
    with pytest.raises(KeyboardInterrupt):
        solve(small_table.lanes, tmp_path)
    checkpoint = Table.open(tmp_path, small_table.lanes).values.copy()
    with pytest.raises(OperatorError, match="no finished table"):
        Table.solved(tmp_path, small_table.lanes)

    table = solve(small_table.lanes, tmp_path)
    assert [sweeps for sweeps, _ in begun] == list(range(table.sweeps))
    assert np.array_equal(begun[3][1], checkpoint)
    assert np.abs(table.values.astype(int) - small_table.values).max() < 15
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def test_a_finished_table_is_not_solved_again(small_table, tmp_path, monkeypatch):
    small_table.save(tmp_path)
    monkeypatch.delattr(solving, "sweep")
    assert np.array_equal(solve(small_table.lanes, tmp_path).values, small_table.values)


def test_a_failed_save_leaves_the_last_checkpoint_whole(small_table, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    small_table.save(tmp_path)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        Table.blank(small_table.lanes).save(tmp_path)
    assert np.array_equal(Table.solved(tmp_path, small_table.lanes).values, small_table.values)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize(
    ("memory", "disk", "message"),
    [
        (1e9, 1e12, "needs 3.6 GB of memory, and 1.0 GB is free"),
        (1e12, 2e9, "needs 6.7 GB of disk in .*, and 2.0 GB is free"),
    ],
)
def test_too_little_room_is_refused_before_any_work(memory, disk, message, tmp_path, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=memory))
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=disk))
    monkeypatch.delattr(Table, "blank")
    with pytest.raises(OperatorError, match=message):
        solve(Lanes(Game()), tmp_path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-2], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: b"\xff" + data[1:], "is damaged"),
        (lambda data: data.replace(b'"format": 1', b'"format": 2'), "another version"),
        (lambda data: data.replace(b'"faces": 3', b'"faces": 4'), "other dice"),
    ],
)
def test_a_file_it_cannot_use_is_named_and_left_alone(spoil, message, small_table, tmp_path):
    small_table.save(tmp_path)
    path = tmp_path / FILE_NAME
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    with pytest.raises(OperatorError, match=message):
        solve(small_table.lanes, tmp_path)
    assert path.read_bytes() == spoiled
