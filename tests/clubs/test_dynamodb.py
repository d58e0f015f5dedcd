"""What clubs ask of DynamoDB."""

from datetime import timedelta

import pytest

from dicehall.clubs.records import WeekSnapshot
from dicehall.daily.records import Scorecard
from dicehall.puzzles.records import PuzzleCard
from tests.backends import only_on_aws
from tests.clubs.support import Member, fill, found_many
from tests.support.people import ok

pytestmark = only_on_aws


def test_playing_in_ten_clubs_writes_no_more_than_in_none(backend, clock):
    loner, joiner = (Member(backend, clock, name) for name in ("Ana", "Bo"))
    found_many(joiner, 10)
    clock.advance(weeks=1)  # Every club has a snapshot to take.
    Member(backend, clock, "Cy").finish()

    def writes(member):
        calls = backend.cloud.calls_of(member.finish)
        return [(call.operation, len(call.writes)) for call in calls if call.writes]

    assert writes(joiner) == writes(loner) != []


def test_a_week_of_a_full_club_takes_at_most_six_round_trips(backend, clock):
    ana, store = Member(backend, clock, "Ana"), backend.hall.store
    club = ana.found()
    scores = {clock.day + timedelta(days=ahead): 44 for ahead in range(7)}
    others = fill(backend.hall, club, 100)
    for kind in Scorecard, PuzzleCard:
        store.commit(*(kind(key=each.key, scores=scores) for each in others))

    def round_trips():
        clock.advance(days=4)  # So the sign-in is renewed too.
        weeks = []
        calls = backend.cloud.calls_of(lambda: weeks.append(ana.week(club)))
        assert [row["score"] for row in weeks[0]["dice"]] == [220] * 99 + [0]
        return len(calls)

    still_open, no_snapshot_yet = round_trips(), round_trips()
    backend.upkeep()
    assert (still_open, no_snapshot_yet, round_trips()) == (6, 6, 5)
    assert len(store.get(WeekSnapshot, f"{club['id']}/2027-03-01").encode()) < 10_000


@pytest.mark.prove
def test_years_of_snapshots_are_taken_and_erased_within_a_transactions_limits(backend, clock):
    ana = Member(backend, clock, "Ana")
    club = ana.found()
    clock.advance(weeks=110)
    ana.come_back()
    calls = backend.cloud.calls_of(backend.upkeep)
    assert len(backend.hall.store.group(WeekSnapshot, club["id"], limit=200)) == 110
    calls += backend.cloud.calls_of(lambda: ok(ana.leave(club), 204))
    assert backend.hall.store.group(WeekSnapshot, club["id"], limit=1) == []
    assert max(len(call.writes) for call in calls) <= 100
