"""Going through a collection, the format's number, and what the runner does with a step."""

from types import SimpleNamespace

import pytest

from dicehall.accounts.records import NicknameClaim, Player
from dicehall.store import retries
from dicehall.store.interface import LARGEST_COMMIT, Format
from dicehall.store.migrations import Step, run_steps
from tests.support.newer import raw, rewrite

KEYS = sorted(f"p{number}" for number in range(LARGEST_COMMIT + 1))


@pytest.fixture(autouse=True)
def players(store):
    for half in KEYS[::2], KEYS[1::2]:
        store.commit(*(Player(key=key) for key in half))
    store.commit(NicknameClaim(key="n", player_id=""))


def run(store, changes):
    hall, step = SimpleNamespace(store=store), Step(2, Player, lambda _, it: changes(store, it))
    return [left for page in store.scan("player") for left in run_steps(hall, [step], page)]


def name(store, player):
    return [] if player.nickname else [player.changed(nickname=player.key)]


def unnamed(store, keys=KEYS):
    return [key for key, each in store.get_many(Player, keys).items() if each.nickname != key]


def test_a_scan_gives_one_collection_in_pages(store):
    pages = list(store.scan("player"))
    assert [len(page) for page in pages] == [LARGEST_COMMIT, 1]
    assert sorted(each.key for page in pages for each in page) == KEYS
    assert list(store.scan("play")) == []


def test_the_format_reads_back(store):
    store.set_format(Format(7, finished=5))
    assert store.format() == (7, 5)


def test_a_step_keeps_unknown_fields(store):
    rewrite(store, Player, "p1", lambda body: body.update(colour="red"))
    assert (run(store, name), unnamed(store)) == ([], [])
    assert raw(store, Player, "p1").body["colour"] == "red"


def test_records_that_change_the_same_other_record_each_do(store):
    def tally(store, player):
        claim = store.get(NicknameClaim, "n")
        return [claim.changed(player_id=claim.player_id + "x")]

    assert run(store, tally) == []
    assert len(store.get(NicknameClaim, "n").player_id) == len(KEYS)


def test_a_page_may_have_more_changes_than_a_commit_takes(store):
    def claims(store, player):
        return [NicknameClaim(key=f"{player.key}-{n}", player_id="") for n in range(4)]

    assert run(store, claims) == []
    assert sum(map(len, store.scan("nickname"))) == 4 * len(KEYS) + 1


def test_a_write_that_comes_first_is_kept(store):
    def overtaken(store, player):
        if player.key == "p1" and not player.address:
            store.commit(player.changed(address="a@example.com"))
        return name(store, player)

    assert (run(store, overtaken), unnamed(store)) == ([], [])
    assert store.get(Player, "p1").address == "a@example.com"


def test_a_damaged_record_is_named_and_left_and_holds_up_no_other(store):
    damaged = rewrite(store, Player, "p1", lambda body: body.update(sessions=7))
    assert run(store, name) == ["player p1: a player record is unreadable at sessions"]
    assert raw(store, Player, "p1") == damaged
    assert unnamed(store, set(KEYS) - {"p1"}) == []


def test_so_is_one_whose_key_is_not_its_rows(store):
    record = raw(store, Player, "p1")
    record.body["key"] = "q1"
    store.commit(record)
    assert run(store, name) == ["player p1: a player record is unreadable at key"]
    assert unnamed(store, set(KEYS) - {"p1"}) == []


def test_so_is_one_that_loses_every_race(store, monkeypatch):
    def stale(store, player):
        return name(store, player.changed(revision="old") if player.key == "p1" else player)

    monkeypatch.setattr(retries, "back_off", lambda *_: None)
    [left] = run(store, stale)
    assert (left.startswith("player p1: "), unnamed(store)) == (True, ["p1"])
