"""When the embedded server notes that it is up."""

import shutil
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from dicehall.accounts import sign_in
from dicehall.backends.embedded.background import keeping_time
from dicehall.backends.embedded.heartbeat import Heartbeat
from dicehall.matches import actions
from dicehall.services import uptime
from dicehall.services.uptime import Uptime
from dicehall.store.interface import StoreUnavailable
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import run_server
from tests.promises.releases import RELEASES


@pytest.fixture
def embedded(tmp_path, clock):
    with open_folder(tmp_path, clock) as opened:
        yield opened


@pytest.fixture
def heartbeat(embedded):
    started = Heartbeat(embedded.hall, embedded.store)
    started.beat()
    return started


def notes_in(seconds, heartbeat, embedded, clock):
    times = set()
    for _ in range(seconds):
        clock.advance(seconds=1)
        heartbeat.beat()
        times.add(embedded.store.get(Uptime, uptime.KEY).noted_at)
    return len(times)


def outages(embedded):
    return [each.ended - each.began for each in uptime.timeline(embedded.hall).outages]


def test_notes_are_frequent_only_while_a_clock_may_run(embedded, heartbeat, clock):
    hall = embedded.hall
    notes_in(100, heartbeat, embedded, clock)
    assert notes_in(120, heartbeat, embedded, clock) == 3
    ana, bo = (sign_in.admit_guest(hall, name, "192.0.2.1").player for name in ("Ana", "Bo"))
    actions.join(hall, bo, actions.create(hall, ana, "knucklebones", "live", 1, 60).id)
    assert notes_in(80, heartbeat, embedded, clock) == 40
    assert outages(embedded) == []


def test_a_restart_is_an_outage_however_short(embedded, heartbeat, clock):
    clock.advance(seconds=1)
    with keeping_time(embedded):
        assert outages(embedded) == [1]


def test_so_is_a_time_in_which_a_move_could_not_be_saved(embedded, heartbeat, clock):
    def fail(_):
        raise sqlite3.OperationalError("disk I/O error")

    with pytest.raises(StoreUnavailable):
        embedded.store._writer.write(fail)
    with patch.object(embedded.store, "probe", side_effect=StoreUnavailable):
        clock.advance(seconds=2)
        with pytest.raises(StoreUnavailable):
            heartbeat.beat()
    clock.advance(seconds=1)
    heartbeat.beat()
    assert outages(embedded) == [3]


def test_an_upgrade_is_an_outage_since_the_older_versions_last_upkeep(tmp_path, clock):
    folder = shutil.copytree(RELEASES / "0.2/embedded/data", tmp_path / "data")
    with closing(sqlite3.connect(folder / "dicehall.sqlite3")) as database, database:
        database.execute("REPLACE INTO notes VALUES ('upkeep_at', ?)", (int(clock()) - 200,))
    with open_folder(folder, clock) as embedded:
        Heartbeat(embedded.hall, embedded.store).beat()
        assert outages(embedded) == [200]


def test_damaged_notes_are_replaced_at_the_next_start(tmp_path, clock, caplog, dicehall):
    run_server(tmp_path, clock)
    with closing(sqlite3.connect(tmp_path / "dicehall.sqlite3")) as database, database:
        database.execute("UPDATE records SET body = '{' WHERE collection = 'uptime'")
    assert "is sound" in dicehall("check", "--data", tmp_path)
    with open_folder(tmp_path, clock) as embedded, keeping_time(embedded):
        assert embedded.store.get(Uptime, uptime.KEY).noted_at == clock()
    assert ["begin afresh" in each for each in caplog.messages] == [True]
