from datetime import timedelta

import pytest

from dicehall.accounts import bars
from dicehall.clubs import tables
from dicehall.clubs.records import WeekSnapshot
from tests.clubs.support import FIRST_MONDAY, drop_cards, monday, sampled, standings
from tests.support.people import ok, refused
from tests.support.puzzles import answers


def answer(member, solved, day=None):
    day = day or member.clock.day
    return member.request("PUT", f"/puzzles/{day}/answers", {"columns": answers(day, solved)})


def test_members_rows_and_champions_show_the_present_avatar(backend, club, ana, bo, clock):
    bo.score(dice=30)
    clock.advance(days=8)
    backend.upkeep()
    ok(bo.request("PATCH", "/me", {"avatar": "deer"}))
    path = f"/clubs/{club['id']}"
    assert [each["avatar"] for each in ok(ana.get(path))["members"]] == [None, "deer"]

    def of_the_champion():
        weeks = ok(ana.get(f"{path}/weeks/{FIRST_MONDAY}")), *ok(ana.get(f"{path}/weeks"))["weeks"]
        return [week["dice"][0]["avatar"] for week in weeks]

    assert of_the_champion() == ["deer", "deer"]
    ok(bo.request("DELETE", "/me"), 204)
    assert of_the_champion() == [None, None]


def test_the_best_five_days_count_and_equal_totals_share_a_rank(club, ana, bo, cy, member, clock):
    ok(cy.join(club))
    ok(member("Di").join(club))
    clock.advance(days=6)
    for ahead, score in enumerate([10, 30, 31, 9, 32, 33, 34]):
        ana.score(dice=score, day=FIRST_MONDAY + timedelta(days=ahead))
    for ahead in range(4):
        cy.score(dice=40, day=FIRST_MONDAY + timedelta(days=ahead))
    bo.score(dice=44, day=FIRST_MONDAY - timedelta(days=1))
    played = bo.finish()["score"]
    ok(answer(bo, 3))
    ok(answer(cy, 0))

    week = bo.week(club)
    assert week["closed"] is False
    assert standings(week["dice"]) == [
        (1, "Ana", 160),
        (1, "Cy", 160),
        (3, "Bo", played),
        (4, "Di", 0),
    ]
    assert week["dice"][0]["days"] == [10, 30, 31, 9, 32, 33, 34]
    assert week["puzzles"][0] == {
        "rank": 1,
        "id": bo.id,
        "nickname": "Bo",
        "avatar": None,
        "score": 3,
        "days": [*[None] * 6, 3],
    }
    assert [row["days"][6] for row in week["puzzles"]] == [3, None, 0, None]

    clock.advance(weeks=1, days=1)
    assert bo.past_weeks(club) == {
        "weeks": [
            {"monday": "2027-03-08", "dice": [], "puzzles": []},
            {"monday": "2027-03-01", "dice": week["dice"][:2], "puzzles": week["puzzles"][:1]},
        ],
        "next": None,
    }


def test_only_the_clubs_own_mondays_name_a_week(club, ana):
    path = f"/clubs/{club['id']}/weeks"
    for day in "2027-03-02", "2027-02-28", "0001-01-02", "9999-12-31", "20270301", "soon":
        refused(ana.get(f"{path}/{day}"), 422, "invalid")
    for day in "2027-02-22", "2027-03-08", "0001-01-01", "9999-12-27":
        refused(ana.get(f"{path}/{day}"), 404, "not_found")
    refused(ana.get(f"{path}?cursor=soon"), 422, "invalid")
    for cursor in "", "0001-01-01", "9999-12-31":
        assert ana.past_weeks(club, cursor=cursor) == {"weeks": [], "next": None}


def test_a_joiner_brings_that_weeks_results_and_a_leaver_takes_theirs(club, ana, bo, cy, clock):
    cy.score(dice=20)
    clock.advance(weeks=1)
    bo.score(dice=25)
    cy.score(dice=30, puzzles=4)
    clock.advance(days=2)
    ok(cy.join(club))
    ok(bo.leave(club), 204)
    assert standings(ana.week(club, 1)["dice"]) == [(1, "Cy", 30), (2, "Ana", 0)]
    assert standings(ana.week(club, 1)["puzzles"]) == [(1, "Cy", 4), (2, "Ana", 0)]
    assert standings(cy.week(club, 0)["dice"]) == [(1, "Ana", 0), (1, "Bo", 0)]


def test_a_week_closes_with_its_sundays_grace(backend, club, ana, bo, cy, member, clock):
    clock.set("2027-03-07T23:59:00")
    sunday = clock.day
    for each in ana, bo:
        ok(each.start(), 201)

    clock.set("2027-03-08T00:09:59")
    backend.upkeep()
    score = ok(ana.throw([], bank=True, day=sunday))["score"]
    ok(answer(ana, 2, sunday))
    ok(cy.join(club))
    before = ana.week(club)
    assert (before["closed"], ana.week(club, 1)["closed"]) == (False, False)
    assert standings(before["dice"]) == [(1, "Ana", score), (2, "Bo", 0), (2, "Cy", 0)]
    assert ana.past_weeks(club)["weeks"] == []

    clock.advance(seconds=1)
    assert ana.week(club) == before | {"closed": True}
    refused(bo.throw([], bank=True, day=sunday), 409, "day_closed")
    refused(answer(bo, 5, sunday), 409, "day_closed")
    ok(member("Di").join(club))
    assert ana.week(club) == before | {"closed": True}
    assert standings(ana.past_weeks(club)["weeks"][0]["puzzles"]) == [(1, "Ana", 2)]


@pytest.mark.parametrize("event", ["join", "leave", "removal", "bar", "deletion", "upkeep"])
def test_a_closed_week_never_changes(backend, club, ana, bo, cy, clock, event):
    for each, score in (ana, 2), (bo, 4), (cy, 5):
        each.score(dice=10 * score, puzzles=score)
    clock.set("2027-03-08T00:10:00")
    before = [ana.week(club), *ana.past_weeks(club)["weeks"]]
    assert standings(before[1]["dice"]) == [(1, "Bo", 40)]
    {
        "join": lambda: ok(cy.join(club)),
        "leave": lambda: ok(bo.leave(club), 204),
        "removal": lambda: ok(ana.remove(club, bo), 204),
        "bar": lambda: bars.bar(backend.hall, bo.id),
        "deletion": lambda: ok(bo.request("DELETE", "/me"), 204),
        "upkeep": backend.upkeep,
    }[event]()
    if event == "deletion":
        for week in before:
            week["dice"][0]["nickname"] = week["puzzles"][0]["nickname"] = None
    drop_cards(backend.hall.store, club)
    assert [ana.week(club), *ana.past_weeks(club)["weeks"]] == before


def test_a_former_members_name_goes_with_their_account(club, ana, bo, clock):
    bo.score(dice=30)
    clock.advance(weeks=1)
    ok(bo.leave(club), 204)
    ok(bo.request("DELETE", "/me"), 204)
    assert standings(ana.week(club)["dice"]) == [(1, None, 30), (2, "Ana", 0)]


def test_barring_takes_results_out_of_the_open_week(backend, club, ana, bo, clock):
    bo.score(dice=30, puzzles=5)
    bars.bar(backend.hall, bo.id)
    clock.advance(days=1)
    bo.finish()
    ok(answer(bo, 5))
    week = ana.week(club)
    assert [row["days"] for row in week["dice"] + week["puzzles"]] == [[None] * 7] * 4
    bars.readmit(backend.hall, bo.id)
    clock.advance(days=1)
    ok(answer(bo, 1))
    assert standings(ana.week(club)["puzzles"]) == [(1, "Bo", 1), (2, "Ana", 0)]


def test_a_club_that_nobody_opens_for_three_months_keeps_every_week(
    backend, club, ana, bo, clock, monkeypatch
):
    for week in range(13):
        (ana, bo)[week % 2].score(dice=20 + week, puzzles=1 + week % 5)
        clock.advance(weeks=1)
        backend.upkeep()
    drop_cards(backend.hall.store, club)
    ana.come_back()

    monkeypatch.setattr(tables, "PAGE", 5)
    pages = [ana.past_weeks(club)]
    while cursor := pages[-1]["next"]:
        pages.append(ana.past_weeks(club, cursor=cursor))
    assert [len(page["weeks"]) for page in pages] == [5, 5, 3]
    for week, past in enumerate(reversed([each for page in pages for each in page["weeks"]])):
        champion = ("Ana", "Bo")[week % 2]
        assert past["monday"] == str(monday(week))
        assert standings(past["dice"]) == [(1, champion, 20 + week)]
        assert standings(past["puzzles"]) == [(1, champion, 1 + week % 5)]
    assert standings(ana.week(club)["dice"]) == [(1, "Ana", 20), (2, "Bo", 0)]


@pytest.mark.parametrize(
    "first", sampled("the daily", "the puzzles", "the upkeep", quick="the daily")
)
def test_a_server_that_was_off_for_months_still_takes_its_last_snapshot(
    backend, club, ana, clock, first
):
    ana.score(dice=30, puzzles=4)
    before = ana.week(club)
    clock.advance(weeks=30)
    ana.come_back()
    {
        "the daily": ana.finish,
        "the puzzles": lambda: ok(answer(ana, 1)),
        "the upkeep": backend.upkeep,
    }[first]()
    backend.upkeep()
    drop_cards(backend.hall.store, club)
    assert ana.week(club) == before | {"closed": True}
    assert standings(ana.week(club, 29)["dice"]) == [(1, "Ana", 0), (1, "Bo", 0)]


def test_no_stop_of_the_upkeep_lets_ttl_take_a_week(backend, club, ana, cy, clock):
    played = [each.finish()["score"] for each in (ana, cy)]
    ok(answer(ana, 4))
    ok(answer(cy, 2))
    ok(cy.join(club))
    before = ana.week(club)
    assert [row["score"] for row in before["dice"][:2]] == sorted(played, reverse=True)
    clock.advance(weeks=30)
    drop_cards(backend.hall.store, {"members": [{"id": ana.id}, {"id": cy.id}]}, expired_at=clock())
    backend.upkeep()
    ana.come_back()
    assert ana.week(club) == before | {"closed": True}


@pytest.mark.parametrize("days_ahead", sampled(7, 365, quick=7))
@pytest.mark.parametrize("upkeep_runs", [True, False], ids=["upkeep", "no upkeep"])
def test_a_clock_that_ran_ahead_closes_no_week_for_good(
    backend, club, ana, bo, cy, clock, days_ahead, upkeep_runs
):
    ana.score(dice=30, puzzles=4)
    clock.advance(days=days_ahead)
    backend.upkeep()
    assert backend.hall.store.get(WeekSnapshot, f"{club['id']}/2027-03-01")
    drop_cards(backend.hall.store, club, expired_at=clock())

    clock.set("2027-03-02T12:00:00")
    if upkeep_runs:
        backend.upkeep()
    assert (ana.week(club)["closed"], ana.past_weeks(club)["weeks"]) == (False, [])
    ana.score(dice=11)
    cy.score(dice=35)
    ok(cy.join(club))
    ok(bo.leave(club), 204)
    week = ana.week(club)
    assert standings(week["dice"]) == [(1, "Ana", 41), (2, "Cy", 35)]
    assert standings(week["puzzles"]) == [(1, "Ana", 4), (2, "Cy", 0)]

    clock.set("2027-03-09T12:00:00")
    backend.upkeep()
    cy.score(dice=22)
    clock.advance(weeks=1)
    backend.upkeep()
    drop_cards(backend.hall.store, club)
    assert ana.week(club) == week | {"closed": True}
    assert standings(ana.week(club, 1)["dice"]) == [(1, "Cy", 22), (2, "Ana", 0)]


def test_the_upkeep_alone_reopens_a_week_whose_snapshot_came_early(backend, club, ana, clock):
    clock.set("2027-03-08T00:10:00")
    backend.upkeep()
    clock.set("2027-03-05T12:00:00")
    backend.upkeep()
    ana.score(dice=30)
    clock.set("2027-03-08T00:15:00")
    backend.upkeep()
    drop_cards(backend.hall.store, club)
    assert standings(ana.week(club)["dice"]) == [(1, "Ana", 30), (2, "Bo", 0)]


@pytest.mark.parametrize("wrong", sampled("1970-01-02", "2027-03-03", quick="2027-03-03"))
def test_a_clock_that_fell_behind_spoils_no_closed_week(backend, club, ana, bo, cy, clock, wrong):
    bo.score(dice=30, puzzles=4)
    cy.score(dice=40)
    clock.advance(weeks=2)
    ok(bo.leave(club), 204)
    ok(cy.join(club))
    drop_cards(backend.hall.store, club)
    before = [ana.week(club), ana.week(club, 1), ana.past_weeks(club)]

    clock.set(wrong)
    backend.upkeep()
    clock.set("2027-03-16T12:00:00")
    assert [ana.week(club), ana.week(club, 1), ana.past_weeks(club)] == before
    backend.upkeep()
    assert [ana.week(club), ana.week(club, 1), ana.past_weeks(club)] == before
