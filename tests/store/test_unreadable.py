import pytest

from dicehall.matches.records import HistoryEntry
from dicehall.store.unreadable import FromNewerVersion, Unreadable, get_readable, readable_group
from tests.support.newer import rewrite

KEYS = [f"p/{place}" for place in range(8)]


@pytest.fixture(autouse=True)
def seatings(store):
    store.commit(*(HistoryEntry(key=key, match_id="secret") for key in KEYS))
    for key in "p/7", "p/6", "p/4":
        rewrite(store, HistoryEntry, key, lambda body: body.update(format=2))
    rewrite(store, HistoryEntry, "p/0", lambda body: body.pop("match_id"))


def test_no_read_takes_a_newer_record_for_an_absent_one(store):
    with pytest.raises(FromNewerVersion):
        store.get(HistoryEntry, "p/7")
    with pytest.raises(FromNewerVersion):
        store.get_many(HistoryEntry, ["p/5", "p/6"])
    with pytest.raises(FromNewerVersion):
        store.group(HistoryEntry, "p", limit=1)


def test_a_damaged_record_is_not_blamed_on_a_newer_version(store):
    with pytest.raises(Unreadable, match="a seating record is unreadable at match_id") as raised:
        store.get(HistoryEntry, "p/0")
    assert raised.type is Unreadable


def test_a_list_logs_what_it_leaves_out_without_a_key_or_a_value(store, caplog):
    assert sorted(get_readable(store, HistoryEntry, KEYS)) == ["p/1", "p/2", "p/3", "p/5"]
    assert caplog.messages == [
        "Left out of a list: a seating record is unreadable at format, match_id"
    ]


def test_a_page_is_filled_from_beyond_what_it_leaves_out(store):
    def page(**where):
        return [each.key for each in readable_group(store, HistoryEntry, "p", **where)]

    assert page(limit=2) == ["p/5", "p/3"]
    assert page(limit=3, before="3") == ["p/2", "p/1"]
    assert page(limit=1, before="1") == []
