"""While the clock is doubted, a club's weeks stay open."""

from datetime import timedelta

import pytest

from dicehall.clubs.records import WeekSnapshot
from dicehall.daily.records import Scorecard
from dicehall.services import uptime
from tests.clubs.support import Member
from tests.support.people import ok


def test_no_snapshot_is_taken_and_no_result_is_pushed_off_a_card(backend, jump, clock):
    ana, today = Member(backend, clock, "Ana"), clock.day
    club = ana.found()
    ana.score(dice=30, puzzles=4)
    jump(days=100)
    ana.score(dice=11, puzzles=1)
    backend.upkeep()
    assert backend.hall.store.group(WeekSnapshot, club["id"], limit=1) == []
    scores = backend.hall.store.get(Scorecard, ana.id).scores
    assert scores == {today: 30, today + timedelta(days=100): 11}
    jump(days=-100)
    assert [ana.week(club)[each][0]["score"] for each in ("dice", "puzzles")] == [30, 4]


@pytest.mark.parametrize("days_back", [0, 10], ids=["it was right", "it is put back"])
def test_a_change_of_members_spoils_no_week_whatever_the_clock_was(backend, jump, clock, days_back):
    ana, bo = Member(backend, clock, "Ana"), Member(backend, clock, "Bo")
    club = ok(bo.join(ana.found()))
    bo.score(dice=30)
    jump(days=10)
    ok(bo.leave(club), 204)
    jump(days=-days_back)
    uptime.confirm_clock(backend.hall)
    backend.upkeep()
    week = ana.week(club)
    found = week["closed"], [row["nickname"] for row in week["dice"]]
    assert found == ((False, ["Ana"]) if days_back else (True, ["Bo", "Ana"]))
