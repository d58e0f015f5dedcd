from functools import partial

import pytest

from dicehall.accounts.records import Player
from dicehall.daily.records import Scorecard
from dicehall.matches.records import HistoryEntry
from dicehall.services.rate_limits import RateWindow
from dicehall.store.interface import Conflict, Erase
from tests.support.races import at_once


def lands(store, *changes):
    try:
        store.commit(*changes)
    except Conflict:
        return False
    return True


def test_a_record_reads_back_whole(store):
    player = Player(key="p", nickname="李雷 '; --", address="a@example.com", expires_at=2**33)
    store.commit(player)
    stored = store.get(Player, "p")
    assert stored.revision is not None
    assert stored.changed(revision=None) == player


def test_collections_do_not_share_keys(store):
    store.commit(Player(key="p"))
    assert store.get(Scorecard, "p") is None


def test_many_records_are_read_at_once_whatever_is_missing_or_repeated(store):
    for start in range(0, 120, 40):
        store.commit(*(RateWindow(key=str(n), used=n) for n in range(start, start + 40)))
    found = store.get_many(RateWindow, [*map(str, range(130)), "7"])
    assert {key: each.used for key, each in found.items()} == {str(n): n for n in range(120)}
    assert store.get_many(RateWindow, []) == {}


def test_a_commit_of_nothing_does_nothing(store):
    assert lands(store)


@pytest.mark.parametrize("company", [0, 1], ids=["alone", "with another"])
def test_a_write_needs_the_revision_that_is_stored(store, company):
    others = (Player(key=str(n)) for n in range(9))

    def write(change):
        return lands(store, *[next(others) for _ in range(company)], change)

    assert write(RateWindow(key="a"))
    assert not write(RateWindow(key="a", used=9))
    first = store.get(RateWindow, "a")
    assert write(first.changed(used=1))
    assert not write(first.changed(used=2))
    assert not write(Erase(first))
    second = store.get(RateWindow, "a")
    assert second.used == 1
    assert write(Erase(second))
    assert not write(second.changed(used=3))
    assert store.get(RateWindow, "a") is None
    assert len(store.get_many(Player, map(str, range(9)))) == 3 * company


def test_a_record_made_anew_is_not_mistaken_for_the_erased_one(store):
    store.commit(RateWindow(key="a"))
    old = store.get(RateWindow, "a")
    store.commit(Erase(old))
    store.commit(RateWindow(key="a"))
    assert not lands(store, old.changed(used=1))


def test_an_expired_record_stays_readable_and_can_be_made_permanent(store):
    store.commit(RateWindow(key="a", expires_at=1))
    store.commit(store.get(RateWindow, "a").changed(expires_at=None))
    assert store.get(RateWindow, "a").expires_at is None


def test_a_group_is_listed_downwards_in_pages(store):
    keys = ["p/1", "p/2", "p/3", "pp/4", "o/5", "q/6"]
    store.commit(*(HistoryEntry(key=key, match_id=key) for key in keys))

    def listed(**page):
        return [each.key for each in store.group(HistoryEntry, "p", **page)]

    assert listed(limit=9) == ["p/3", "p/2", "p/1"]
    assert listed(limit=2) == ["p/3", "p/2"]
    assert listed(limit=2, before="2") == ["p/1"]
    assert store.get(HistoryEntry, "p/2").match_id == "p/2"
    assert lands(store, Erase(store.group(HistoryEntry, "p", limit=1)[0]))


def test_of_racing_creators_exactly_one_wins(store):
    results = at_once(*(partial(lands, store, RateWindow(key="a", used=n)) for n in range(8)))
    assert results.count(True) == 1
    assert store.get(RateWindow, "a").used == results.index(True)


def test_racing_commits_leave_only_the_winners_changes(store):
    store.commit(RateWindow(key="a"))
    read = store.get(RateWindow, "a")
    racers = [partial(lands, store, Player(key=str(n)), read.changed(used=n)) for n in range(8)]
    winner = at_once(*racers).index(True)
    assert store.get(RateWindow, "a").used == winner
    assert list(store.get_many(Player, map(str, range(8)))) == [str(winner)]
