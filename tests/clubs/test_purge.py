"""The embedded purge, beside weeks that have no snapshot yet."""

import pytest

from dicehall.accounts.records import Player
from dicehall.backends.embedded.heartbeat import Heartbeat
from dicehall.clubs import membership, tables
from dicehall.clubs.records import WeekSnapshot
from dicehall.daily.records import Scorecard
from tests.backends.embedded.backend import open_folder, upkeep_and_purge
from tests.clubs.support import FIRST_MONDAY
from tests.support.players import give_score, new_account


@pytest.fixture
def club(tmp_path, clock):
    """In a folder whose server has stopped, just after its owner scored 30."""
    with open_folder(tmp_path, clock) as embedded:
        ana = new_account(embedded.hall, "Ana").player
        give_score(embedded.hall, ana, clock.day, 30)
        upkeep_and_purge(embedded)
        return membership.found(embedded.hall, ana.key, "The office")


def first_week(hall, club):
    week = tables.week(hall, hall.store.get(Player, club.owner), club.id, FIRST_MONDAY)
    return week.closed, week.dice[0].score


def test_after_a_long_stop_the_purge_spares_a_members_card(tmp_path, clock, club):
    clock.advance(weeks=10)
    with open_folder(tmp_path, clock) as embedded:
        embedded.purge()
        assert embedded.store.get(Scorecard, club.owner)
        upkeep_and_purge(embedded)
        assert first_week(embedded.hall, club) == (True, 30)


def test_a_start_with_the_clock_a_year_ahead_takes_no_snapshot(tmp_path, clock, club):
    for days in 0, 365, -365:
        clock.advance(days=days)
        with open_folder(tmp_path, clock) as embedded:
            Heartbeat(embedded.hall, embedded.store).beat()
            upkeep_and_purge(embedded)
            assert embedded.store.group(WeekSnapshot, club.id, limit=1) == []
            assert first_week(embedded.hall, club) == (days > 0, 30)
