"""In a warm function. Its first request of a day also reads that day's seed."""

import pytest

from tests.support.online import meet_computer
from tests.support.people import ok


def operations(backend, action):
    return [call.operation for call in backend.cloud.calls_of(action)]


def test_a_throw_takes_four_round_trips_and_no_transaction(backend, ana):
    ana.start()
    made = operations(backend, lambda: ok(ana.throw([[0]])))
    assert made == ["GetItem"] * 3 + ["PutItem"]  # The player, the attempt and the deal.


def test_a_finish_puts_its_weekly_rows_and_then_makes_one_transaction(backend, ana):
    ana.start()
    made = operations(backend, lambda: ok(ana.throw([], bank=True)))
    reads = ["GetItem"] * 5  # With the card, and the clock's notes.
    assert made == [*reads, "BatchWriteItem", "TransactWriteItems"]


@pytest.mark.parametrize("who", ["a player", "an onlooker", "a stranger"])
def test_an_unchanged_poll_takes_two_round_trips(backend, ana, person, who):
    watcher = {"a player": ana, "an onlooker": person().as_guest("Bo"), "a stranger": person()}[who]
    path = f"/matches/{ana.open_match()}"
    unchanged = {"If-None-Match": watcher.get(path).headers["etag"]}
    made = operations(backend, lambda: ok(watcher.get(path, headers=unchanged), 304))
    assert made == ["GetItem", "BatchGetItem"]


@pytest.mark.parametrize(("kind", "calls"), [("live", 7), ("challenge", 11)])
def test_a_live_drop_reads_nothing_for_pushes_or_mail(backend, ana, bo, clock, kind, calls):
    """A challenge's reads the opponent once for each, and the entries that its deadline outruns."""
    match_id = ana.open_match("knucklebones", kind)
    first = (ana, bo)[ok(bo.act(match_id, "join"))["table"]["to_move"]]
    clock.advance(seconds=5)
    assert len(operations(backend, lambda: ok(first.move(match_id, drops=[0])))) <= calls


def test_a_drop_and_the_computers_reply_take_one_write(backend, ana):
    match_id = meet_computer(ana)
    made = backend.cloud.calls_of(lambda: ok(ana.move(match_id, drops=[0])))
    assert [call.operation for call in made if call.writes] == ["PutItem"]


def test_the_secret_and_the_public_key_are_fetched_once(backend, person):
    for _ in range(2):
        person().ask_for_code("ana@example.com")
        ok(person().get("/daily/key"))
    made = [call.operation for call in backend.cloud.calls]
    assert (made.count("GetSecretValue"), made.count("GetPublicKey")) == (1, 1)


def test_listing_what_awaits_a_player_takes_six_calls(backend, ana, person):
    bo = person().as_guest("Bo")
    for ending in "resign", "resign", "seen":
        match_id = ana.open_match()
        bo.act(match_id, "join")
        bo.act(match_id, ending)
    listed = ok(ana.get("/me/matches?open=true"))
    assert (len(listed["matches"]), len(listed["unseen"])) == (1, 2)
    assert len(operations(backend, lambda: ok(ana.get("/me/matches?open=true")))) == 6
