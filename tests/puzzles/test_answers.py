from datetime import date
from functools import partial

import pytest

from dicehall.accounts import bars
from dicehall.puzzles.records import PuzzleCard
from tests.support.people import ok, refused
from tests.support.puzzles import answers, day_with_a_full_column
from tests.support.races import at_once

DAY = date(2027, 3, 1)


def send(person, columns, day=DAY):
    return person.request("PUT", f"/puzzles/{day}/answers", {"columns": columns})


def read(person, day=DAY):
    return person.get(f"/puzzles/{day}/answers")


def card_of(backend, person):
    return backend.hall.store.get(PuzzleCard, person.id)


@pytest.mark.parametrize("solved", [0, 3, 5])
def test_the_server_grades_the_answers(ana, solved):
    refused(read(ana), 404, "not_found")
    graded = {"day": "2027-03-01", "columns": answers(DAY, solved), "solved": solved}
    assert ok(send(ana, answers(DAY, solved))) == graded
    assert ok(read(ana)) == graded


def test_the_same_answers_are_a_retry_and_others_are_refused_even_once_the_day_closes(ana, clock):
    first = ok(send(ana, answers(DAY, 2)))
    for _ in "open", "closed":
        assert ok(send(ana, answers(DAY, 2))) == first
        refused(send(ana, answers(DAY, 5)), 409, "finished")
        clock.advance(days=1)
    assert ok(read(ana)) == first


def test_of_two_answers_at_once_one_stands(ana):
    replies = at_once(*(partial(send, ana, answers(DAY, solved)) for solved in (1, 4)))
    taken, turned_away = sorted(replies, key=lambda reply: reply.status_code)
    refused(turned_away, 409, "finished")
    assert ok(read(ana)) == ok(taken)


@pytest.mark.parametrize(
    ("moment", "taken"),
    [
        ("2027-03-01T23:59:59", False),
        ("2027-03-02T00:00:00", True),
        ("2027-03-03T00:09:59", True),
        ("2027-03-03T00:10:00", False),
    ],
)
def test_a_day_takes_answers_from_its_start_until_it_closes(ana, clock, moment, taken):
    day = date(2027, 3, 2)
    clock.set(moment)
    reply = send(ana, answers(day, 4), day)
    if taken:
        assert ok(reply)["solved"] == 4
    else:
        refused(reply, 409, "day_closed")
        refused(read(ana, day), 404, "not_found")


def test_answers_are_kept_for_35_days_whatever_comes_after_them(backend, ana, clock):
    ok(send(ana, answers(DAY, 5)))
    clock.advance(days=20)
    later = clock.day
    ok(send(ana, answers(later, 1), later))
    clock.set("2027-04-05T23:59:59")
    assert ok(read(ana))["solved"] == 5
    clock.advance(seconds=1)
    refused(read(ana), 404, "not_found")
    refused(send(ana, answers(DAY, 5)), 409, "day_closed")
    ok(send(ana, answers(clock.day, 2), clock.day))
    card = card_of(backend, ana)
    assert card.scores == {later: 1, clock.day: 2}
    assert card.answers.keys() == card.scores.keys()


def test_a_full_column_is_refused_and_uses_no_try(ana, clock):
    day, place, full = day_with_a_full_column(DAY)
    clock.set(f"{day}T12:00:00")
    columns = answers(day, 5)
    columns[place] = full
    assert (
        f"full in puzzle {place + 1}" in refused(send(ana, columns, day), 422, "invalid")["detail"]
    )
    assert ok(send(ana, answers(day, 5), day))["solved"] == 5


def test_malformed_answers_and_far_days_are_refused(ana):
    for columns in [], [0] * 4, [0] * 6, [3] * 5, [-1] * 5, [True] * 5, ["1"] * 5, "01210", None:
        refused(send(ana, columns), 422, "invalid")
    refused(send(ana, answers(DAY, 5), "20270301"), 422, "invalid")
    for day in "0001-01-01", "9999-12-31":
        refused(send(ana, [0] * 5, day), 409, "day_closed")
        refused(read(ana, day), 404, "not_found")


def test_only_an_account_with_a_nickname_may_answer(person, bo):
    nameless = person().sign_in("cy@example.com")
    for ask in partial(send, columns=answers(DAY, 5)), read:
        refused(ask(person()), 401, "signed_out")
        refused(ask(bo), 403, "account_needed")
        assert ask(nameless).json()["code"] == "nickname_needed"
        assert ask(nameless).status_code == nameless.start().status_code


def test_a_barred_account_can_answer_but_nothing_counts_until_it_is_readmitted(backend, ana, clock):
    ok(send(ana, answers(DAY, 5)))
    bars.bar(backend.hall, ana.id)
    refused(send(ana, answers(DAY, 4)), 409, "finished")
    clock.advance(days=1)
    assert ok(send(ana, answers(clock.day, 3), clock.day))["solved"] == 3
    assert card_of(backend, ana).scores == {}

    bars.readmit(backend.hall, ana.id)
    clock.advance(days=1)
    ok(send(ana, answers(clock.day, 2), clock.day))
    assert card_of(backend, ana).scores == {clock.day: 2}


def test_deleting_an_account_erases_its_answers(backend, ana):
    ok(send(ana, answers(DAY, 5)))
    ok(ana.request("DELETE", "/me"), 204)
    card = card_of(backend, ana)
    assert (card.answers, card.scores) == ({}, {})
