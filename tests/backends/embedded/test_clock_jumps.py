"""A clock that is wrong for a while must cost nothing that was still alive."""

from dicehall.backends.embedded.heartbeat import Heartbeat
from dicehall.daily import attempts
from dicehall.leaderboards import ranking
from dicehall.store.boards import Board
from tests.backends.embedded.backend import open_folder, upkeep_and_purge
from tests.backends.embedded.folders import released_folder, run_server, used_folder
from tests.support.clock import NOON


def rows(path, clock, day):
    with open_folder(path, clock) as embedded:
        return embedded.store.rows(Board("daily", day), limit=99)


def test_a_start_a_year_ahead_is_logged_once_and_erases_nothing(tmp_path, clock, caplog):
    _, ana = used_folder(tmp_path, clock)
    run_server(tmp_path, clock)

    clock.advance(days=365)
    run_server(tmp_path, clock, hours=2)

    clock.set(NOON)
    with open_folder(tmp_path, clock) as embedded:
        upkeep_and_purge(embedded)
        hall = embedded.hall
        assert ranking.page(hall, Board("daily", clock.day), 9, None).players == 1
        assert attempts.read(hall, ana, clock.day).finished
    (line,) = caplog.messages
    assert "2028-02-29 12:00 UTC, 365 days after" in line


def test_the_purge_resumes_after_a_day_of_running_in_all(tmp_path, clock):
    used_folder(tmp_path, clock)
    run_server(tmp_path, clock)
    day = clock.day
    clock.advance(days=365)
    run_server(tmp_path, clock, hours=12)
    clock.advance(hours=30)  # Stopped.
    run_server(tmp_path, clock, hours=11)
    assert rows(tmp_path, clock, day)
    run_server(tmp_path, clock, hours=1)
    assert not rows(tmp_path, clock, day)


def test_a_jump_while_serving_is_noticed_too(tmp_path, clock):
    used_folder(tmp_path, clock)
    day = clock.day
    with open_folder(tmp_path, clock) as embedded:
        Heartbeat(embedded.hall, embedded.store).beat()
        clock.advance(days=365)
        upkeep_and_purge(embedded)
    assert rows(tmp_path, clock, day)


def test_so_is_one_at_the_first_start_on_a_released_folder(tmp_path, clock):
    folder, day = released_folder(tmp_path / "data"), clock.day
    before = rows(folder.path, clock, day)
    clock.advance(days=365)
    run_server(folder.path, clock)
    assert rows(folder.path, clock, day) == before != []


def test_a_stop_of_two_days_is_no_jump(tmp_path, clock, caplog):
    run_server(tmp_path, clock)
    clock.advance(days=2)
    run_server(tmp_path, clock)
    assert caplog.messages == []


def test_the_host_sees_the_doubt_and_confirms_the_clock(tmp_path, clock, dicehall):
    used_folder(tmp_path, clock)
    run_server(tmp_path, clock)
    day = clock.day
    assert "2027-03-01 12:00 UTC, and is trusted" in dicehall("clock", "show", "--data", tmp_path)
    clock.advance(days=365)
    assert "jumped from 2027-03-01 12:00 UTC" in dicehall("clock", "show", "--data", tmp_path)
    assert "trusted from now on" in dicehall("clock", "confirm", "--data", tmp_path)
    run_server(tmp_path, clock)
    assert not rows(tmp_path, clock, day)
