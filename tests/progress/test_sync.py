"""An account's progress is a log that its devices read and add to."""

import json
from pathlib import Path

import pytest

from dicehall.accounts import deletion
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.progress import erasing, sync
from dicehall.progress.limits import MAX_RECORD_BYTES
from dicehall.progress.records import ProgressLog, ProgressPage
from dicehall.progress.shapes import size_of
from tests.support.people import ok, refused
from tests.support.progress import fetch, fetch_all, practice, send, send_all, turn
from tests.support.races import at_once

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLES = {
    "games": "games",
    "tableGames": "table-games",
    "matchResults": "match-results",
    "puzzles": "puzzles",
    "retries": "retries",
    "uncountedTurns": "uncounted-turns",
    "uncountedPuzzles": "uncounted-puzzles",
}


@pytest.fixture
def phone(person):
    return person().sign_in("ana@example.com")


@pytest.fixture
def laptop(person):
    return person().sign_in("ana@example.com")


def sample_records():
    released = json.loads((FIXTURES / "saves-v1.json").read_bytes())
    released |= json.loads((FIXTURES / "saves-0.2.json").read_bytes())
    keys = {"turns": "turns", "ladder": "ladder"} | SAMPLES
    saves = {name: released[f"dicehall.{key}"] for name, key in keys.items()}
    saves["looks"] = json.loads((FIXTURES / "saves-0.3.json").read_bytes())["dicehall.looks"]
    return [
        {"section": name, "id": id, "value": value}
        for name, save in saves.items()
        for id, value in save["data"].items()
    ]


def test_every_kind_of_record_reaches_another_device_whole_and_no_board(phone, laptop, clock):
    records = [*sample_records(), turn(f"ranked:{clock.day}", newer={"field": None})]
    records.append(turn("match:party/Ab_-9/2/39"))
    send_all(phone, records)
    assert fetch_all(laptop) == records
    assert ok(phone.get(f"/boards/daily/{clock.day}"))["entries"] == []


def test_a_choice_of_table_or_dice_may_name_anything_short(phone, laptop):
    def choice(id, **fields):
        value = {"part": "table", "name": "next-years", "at": 1} | fields
        return {"section": "looks", "id": id, "value": value}

    bad = [choice("b", part="chair"), choice("c", name="x" * 41), choice("d", at="now")]
    answer = ok(send(phone, [choice("a"), *bad]))
    assert [each["id"] for each in answer["refused"]] == ["b", "c", "d"]
    assert fetch_all(laptop) == [choice("a")]


def test_a_repeat_stores_nothing_and_is_told_what_it_stored(phone):
    first, again = (ok(send(phone, [turn()])) for _ in range(2))
    assert (first["stored"], again["stored"]) == (True, False)
    assert (again["records"], again["cursor"]) == ([turn()], first["cursor"])
    assert fetch_all(phone) == [turn()]


def test_the_second_device_with_the_same_daily_is_given_the_first(phone, laptop):
    ok(send(phone, [turn(at=2)]))
    answer = ok(send(laptop, [turn(at=1)]))
    assert (answer["stored"], answer["records"]) == (False, [turn(at=2)])


def test_of_two_devices_sending_at_once_one_is_stored_and_the_other_told(phone, laptop):
    replies = at_once(lambda: send(phone, [turn(at=1)]), lambda: send(laptop, [turn(at=2)]))
    lost, won = sorted(map(ok, replies), key=lambda answer: answer["stored"])
    assert (lost["stored"], won["stored"]) == (False, True)
    assert len(lost["records"]) == 1
    assert fetch_all(phone) == lost["records"]


def test_a_long_log_is_read_in_order_from_any_cursor(phone, monkeypatch):
    monkeypatch.setattr(sync, "PAGES_AT_ONCE", 2)
    records, cursors = practice(99), {0: None}
    for start in range(0, 99, 9):
        cursors[start + 9] = send_all(phone, records[start : start + 9], cursors[start])
    first = ok(fetch(phone))
    assert 0 < first["remaining"] == 99 - len(first["records"])
    for passed, cursor in cursors.items():
        assert fetch_all(phone, cursor) == records[passed:]


def test_nothing_new_is_a_small_answer(phone):
    cursor = send_all(phone, practice(70))
    answer = fetch(phone, cursor)
    assert (ok(answer)["records"], ok(answer)["cursor"]) == ([], cursor)
    assert len(answer.content) < 120


def test_a_bad_record_is_refused_by_name_and_the_rest_go_up(phone):
    deep = json.loads("[" * 20 + "]" * 20)
    bad = {
        "no such section": turn("practice:a") | {"section": "settings"},
        "ASCII": turn("practice:b c"),
        "is an object": turn("practice:d") | {"value": None},
        "throws.0.3": turn("practice:e", throws=[[1, 1, 1, 7]], holds=[]),
        "one more throw": turn("practice:f", holds=[]),
        "held die": turn("practice:g", holds=[[2]]),
        "match its mode and day": turn("casual:2027-03-02", day="2027-03-03"),
        "day": turn("casual:2027-02-30"),
        "levels deep": turn("practice:h", more=deep),
        "Unicode": turn("practice:i", more="\ud800"),
        "not finite": turn("practice:j", more=float("inf")),
        "14,000 bytes": turn("practice:k", more="x" * MAX_RECORD_BYTES),
    }
    body = {"account": phone.id, "records": [turn(), *bad.values(), turn(), *practice(1)]}
    text = json.dumps(body, separators=(",", ":"))
    headers = {"content-type": "application/json"}
    answer = ok(phone.http.post("/api/v1/me/progress", content=text, headers=headers))
    for (cause, record), refusal in zip(bad.items(), answer["refused"], strict=True):
        assert (refusal["id"], refusal["code"]) == (record["id"], "invalid")
        assert cause in refusal["detail"]
    assert fetch_all(phone) == [turn(), *practice(1)]


def test_a_full_account_keeps_what_it_has_and_names_the_rest(phone, monkeypatch):
    records = practice(3)
    monkeypatch.setattr(sync, "MAX_LOG_BYTES", 2 * size_of(**records[0]))
    answer = ok(send(phone, records[1:], send_all(phone, records[:1])))
    assert [(each["id"], each["code"]) for each in answer["refused"]] == [
        (records[2]["id"], "full")
    ]
    assert fetch_all(phone) == records[:2]


def test_the_cap_is_over_three_times_ten_years_of_a_record_of_each_kind_a_day():
    largest = {}
    for record in sample_records():
        largest[record["section"]] = max(size_of(**record), largest.get(record["section"], 0))
    assert 3 * 3653 * sum(largest.values()) < sync.MAX_LOG_BYTES


def test_a_cursor_from_a_log_that_was_lost_starts_again(phone, person):
    lost = person().sign_in("bo@example.com")
    same_length = send_all(lost, practice(1))
    longer = send_all(lost, practice(1, first=1), same_length)
    send_all(phone, [turn()])
    for cursor in same_length, longer:
        answer = ok(send(phone, practice(1), cursor))
        assert (answer["restarted"], answer["stored"], answer["records"]) == (True, False, [turn()])


def test_only_the_account_that_is_meant_may_read_or_add(phone, person, bo):
    send_all(phone, [turn()])
    other, nobody = person().sign_in("cy@example.com"), person()
    assert fetch_all(other) == []
    other.id = nobody.id = phone.id
    for ask in fetch, lambda caller: send(caller, practice(1)):
        refused(ask(other), 409, "stale")
        refused(ask(nobody), 401, "signed_out")
        refused(ask(bo), 403, "account_needed")
    refused(fetch(phone, "the-end"), 422, "invalid")


def test_deleting_the_account_erases_it_all_and_turns_away_what_was_in_flight(
    phone, backend, monkeypatch
):
    monkeypatch.setattr(erasing, "BATCH", 4)
    send_all(phone, practice(125), at_once=20)
    store = backend.hall.store
    in_flight = store.get(Player, phone.id)
    ok(phone.request("DELETE", "/me"), 204)
    assert store.get(ProgressLog, phone.id).entries == ()
    assert len(store.group(ProgressPage, phone.id, limit=9)) == 2  # Too many for one request.
    backend.upkeep()
    assert store.group(ProgressPage, phone.id, limit=9) == []
    with pytest.raises(Refusal, match="not signed in"):
        sync.add(
            backend.hall, in_flight, phone.id, None, [sync.OfferedRecord(**turn())], "192.0.2.1"
        )


def test_a_new_account_at_the_same_address_starts_empty(phone, backend):
    send_all(phone, practice(30))
    deletion.delete(backend.hall, phone.id)
    assert fetch_all(phone.sign_in("ana@example.com")) == []
