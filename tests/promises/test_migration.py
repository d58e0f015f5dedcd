"""The data of format 1, migrated in spite of kills and damage."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from itertools import count
from unittest.mock import patch

import pytest

from dicehall.accounts.records import Player
from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.embedded.store import SqliteStore
from dicehall.cli import main
from dicehall.daily.records import Scorecard
from dicehall.migrating import migrate
from dicehall.services.restoring import Deletion
from dicehall.services.uptime import Uptime
from tests.backends import NAMES
from tests.backends.embedded.backend import open_folder
from tests.promises.releases import OF_FORMAT_1, RELEASES, released
from tests.promises.stores import record_kinds, reopened, saved_records
from tests.promises.transcript import changed_answers, read_steps

pytestmark = pytest.mark.slow

each_release = pytest.mark.parametrize("version", OF_FORMAT_1)
STORES = {"embedded": SqliteStore, "aws": DynamoStore}


class Killed(BaseException):
    """No handler of errors sees it, as none would see a kill."""


@contextmanager
def killed_after(writes, store, counts=lambda *changes: True):
    """Lets that many writes land, a change of the format's number among them."""
    landed = count(1)

    def dying(write):
        def then_die(self, *changes):
            write(self, *changes)
            if counts(*changes) and next(landed) == writes:
                raise Killed

        return then_die

    with patch.multiple(store, commit=dying(store.commit), set_format=dying(store.set_format)):
        yield


def faults_after(interrupted, version, name, clock):
    folder, facts = RELEASES / version / name, released(version, f"{name}/facts")
    clock.set(facts["now"])
    with reopened(folder, name, clock, interrupted) as backend:
        steps = read_steps(folder / "transcript.jsonl")
        return list(changed_answers(steps, backend, clock, facts["tokens"]))


@pytest.mark.parametrize(
    ("version", "name"),
    [("0.1", "embedded"), ("0.2", "embedded"), pytest.param("0.2", "aws", marks=pytest.mark.prove)],
)
def test_one_that_is_killed_after_every_commit_gets_there(version, name, clock):
    def of_a_step(first, *_):
        return not isinstance(first, Uptime | tuple)  # Each new start repeats those.

    def again_and_again(migration):
        for kills in count():
            with suppress(Killed), killed_after(1, STORES[name], of_a_step):
                migration()
                assert kills > 3
                return

    assert faults_after(again_and_again, version, name, clock) == []


@pytest.mark.prove
@each_release
@pytest.mark.parametrize("name", NAMES)
def test_so_does_one_that_is_killed_once_at_any_write(version, name, clock):
    finished = []

    def once(migration):
        with suppress(Killed), killed_after(writes, STORES[name]):
            finished.append(migration())

    writes = 0
    while not finished:
        writes += 1
        assert faults_after(once, version, name, clock) == [], f"killed after {writes} writes"
    assert writes > 5


@each_release
@pytest.mark.parametrize("name", NAMES)
def test_it_makes_jobs_bars_and_deletions_and_a_second_run_writes_nothing(version, name, clock):
    folder = RELEASES / version / name
    saved = saved_records(folder, name)
    clock.set(released(version, f"{name}/facts")["now"])
    with reopened(folder, name, clock) as backend:
        store = backend.hall.store

        def stored(collection):
            return [json.loads(each.body) for page in store.scan(collection) for each in page]

        assert stored("chore") + stored("reminder") == []
        converted = [each for each in stored("job") if each["kind"] != "last-day"]
        assert len(converted) == sum(its in ("chore", "reminder") for its, _ in saved)
        assert [each["nickname"] for each in stored("player") if each.get("barred")] == ["Eve"]
        assert len(stored(Deletion.collection)) == 2  # Flo's and Gil's.
        before = [list(store.scan(collection)) for collection in record_kinds()]
        migrate(backend.hall, pytest.fail)
        assert [list(store.scan(collection)) for collection in record_kinds()] == before


@pytest.mark.parametrize("damage", ["{", b"\xff\xfe", '{"key": 7}'])
def test_a_damaged_record_is_left_and_can_be_migrated_once_mended(tmp_path, clock, capsys, damage):
    folder = shutil.copytree(RELEASES / "0.2/embedded/data", tmp_path / "data")
    saved = saved_records(RELEASES / "0.2/embedded", "embedded")
    [eve] = (body for its, body in saved if its == "player" and body.get("nickname") == "Eve")

    def swap(old, new):
        update = "UPDATE records SET body = CAST(? AS TEXT) WHERE collection = 'player' AND key = ?"
        with closing(sqlite3.connect(folder / "dicehall.sqlite3")) as database, database:
            query = f"{update} AND body = coalesce(CAST(? AS TEXT), body)"
            assert database.execute(query, (new, eve["key"], old)).rowcount == 1

    swap(None, damage)
    with open_folder(folder, clock) as embedded:
        assert embedded.store.get(Scorecard, eve["key"]).withdrawn
    said = capsys.readouterr().err
    assert (f"Not migrated: player {eve['key']}" in said, "migrate --again" in said) == (True, True)
    swap(damage, json.dumps(eve))
    main(["migrate", "--again", "--data", str(folder)])
    with open_folder(folder, clock) as embedded:
        assert embedded.store.get(Player, eve["key"]).barred
