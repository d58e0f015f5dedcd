"""The counts of later weekly boards wait for the upkeep, and are right whether or not it comes."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta

import pytest

from dicehall.accounts import deletion
from dicehall.backends.aws import tallies
from dicehall.core.days import weeks_with
from dicehall.store.boards import Board
from dicehall.store.interface import StoreUnavailable
from tests.backends.aws.faults import FAULTS, at_call
from tests.backends.aws.steps import stored
from tests.support.players import give_score, new_account

FIRST_WRITE = len(tallies.PARTITIONS)


@pytest.fixture
def players(backend, clock):
    """Their totals cross between a week's low and high shards."""
    made = [new_account(backend.hall, name).player for name in ("Ana", "Bo")]
    for _ in range(3):
        clock.advance(days=1)
        for player, score in zip(made, (49, 30), strict=True):
            give_score(backend.hall, player, clock.day, score)
    return made


def check_counts(backend, clock, players=2):
    store = backend.hall.store
    for day in weeks_with(clock.day):
        rows = store.rows(Board("week", day), limit=9)
        assert len(rows) == players
        assert store.histogram(Board("week", day)) == Counter(row.score for row in rows)


def test_counts_match_rows_before_and_after_the_upkeep(backend, clock, players):
    deletion.delete(backend.hall, players[1].key)
    waiting = stored(backend, "tallies")
    assert waiting
    assert not any(player.key in str(waiting) for player in players)
    check_counts(backend, clock, players=1)
    backend.upkeep()
    assert stored(backend, "tallies") == []
    check_counts(backend, clock, players=1)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("lasting", [False, pytest.param(True, marks=pytest.mark.prove)])
def test_a_fault_while_counting_counts_each_tally_once(backend, clock, players, fault, lasting):
    strike = at_call(FIRST_WRITE, fault, lasting=lasting)
    with backend.cloud.intercepted(strike), suppress(StoreUnavailable):
        backend.hall.store.catch_up()
    backend.hall.store.catch_up()
    assert stored(backend, "tallies") == []
    check_counts(backend, clock)


def test_the_upkeep_goes_on_past_one_batch(backend, clock, players, monkeypatch):
    monkeypatch.setattr(tallies, "BATCH", len(tallies.PARTITIONS))
    backend.upkeep()
    assert stored(backend, "tallies") == []
    check_counts(backend, clock)


@pytest.mark.parametrize(("time", "days_ahead"), [("22:59:59", 1), ("23:00:00", 2)])
def test_tomorrows_board_stops_waiting_an_hour_before_it_opens(backend, clock, time, days_ahead):
    clock.set(f"2027-03-01T{time}")
    give_score(backend.hall, new_account(backend.hall, "Ana").player, clock.day, 30)
    [tally] = stored(backend, "tallies")
    assert tally["sk"]["S"].startswith(f"{clock.day + timedelta(days=days_ahead)}#")
