"""The embedded purge, beside weeks that are not sealed yet."""

from contextlib import suppress
from unittest.mock import patch

import pytest

from dicehall.accounts.records import Player
from dicehall.backends.embedded.heartbeat import Heartbeat
from dicehall.clubs import membership, snapshots, tables
from dicehall.clubs.records import WeekSnapshot
from dicehall.daily.records import Scorecard
from dicehall.store.interface import StoreUnavailable
from tests.backends.embedded import open_folder
from tests.support.clubs import FIRST_MONDAY
from tests.support.players import give_score, new_account


@pytest.fixture
def club(tmp_path, clock):
    """In a folder whose server has stopped, just after its owner scored 30."""
    with open_folder(tmp_path, clock) as embedded:
        ana = new_account(embedded.hall, "Ana").player
        give_score(embedded.hall, ana, clock.day, 30)
        embedded.upkeep()
        as_in_version_0_2 = embedded.store.get(Scorecard, ana.key).expires_at
        club = membership.found(embedded.hall, ana.key, "The office")
        card = embedded.store.get(Scorecard, ana.key)
        embedded.store.commit(card.changed(expires_at=as_in_version_0_2))
        return club


def first_week(hall, club):
    week = tables.week(hall, hall.store.get(Player, club.owner), club.id, FIRST_MONDAY)
    return week.closed, week.dice[0].score


def test_after_a_long_stop_no_card_is_purged_until_its_week_is_sealed(tmp_path, clock, club):
    clock.advance(weeks=10)
    with open_folder(tmp_path, clock) as embedded:
        hall = embedded.hall
        with patch.object(snapshots, "seal", side_effect=StoreUnavailable):
            for _ in range(2):
                with suppress(StoreUnavailable):
                    embedded.upkeep()
                clock.advance(days=1)
        assert hall.store.get(Scorecard, club.owner)
        embedded.upkeep()
        assert hall.store.get(Scorecard, club.owner) is None
        assert first_week(hall, club) == (True, 30)


def test_a_start_with_the_clock_a_year_ahead_seals_nothing(tmp_path, clock, club):
    for days in 0, 365, -365:
        clock.advance(days=days)
        with open_folder(tmp_path, clock) as embedded:
            Heartbeat(embedded.hall, embedded.store).beat()
            embedded.upkeep()
            assert embedded.store.group(WeekSnapshot, club.id, limit=1) == []
            assert first_week(embedded.hall, club) == (days > 0, 30)
