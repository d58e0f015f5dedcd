"""Long jobs that are cut short between commits."""

from contextlib import suppress
from dataclasses import replace

import pytest

from dicehall.accounts import deletion
from dicehall.accounts.records import Player
from dicehall.clubs import editing, erasing, membership, snapshots
from dicehall.clubs.records import Club, WeekSnapshot
from dicehall.services import jobs
from dicehall.store.interface import StoreUnavailable
from tests.clubs.support import drop_cards, fill, found_many, sampled, standings, what_is_left
from tests.support.faults import Failing
from tests.support.jobs import kinds_waiting
from tests.support.newer import rewrite
from tests.support.people import refused


def failing(hall, writes):
    return replace(hall, store=Failing(hall.store, writes))


@pytest.mark.parametrize("writes", sampled(0, 1, 2, quick=1))
def test_a_join_that_is_cut_short_in_a_snapshot_changes_no_week(
    backend, club, ana, cy, clock, monkeypatch, writes
):
    monkeypatch.setattr(snapshots, "WEEKS_PER_COMMIT", 2)
    for _ in range(3):
        ana.score(dice=30)
        cy.score(dice=40)
        clock.advance(weeks=1)
    before = ana.past_weeks(club)
    with pytest.raises(StoreUnavailable):
        membership.join(failing(backend.hall, writes), cy.id, club["invitation"])
    assert (ana.past_weeks(club), ana.club(club), cy.club_names()) == (before, club, [])
    backend.upkeep()
    drop_cards(backend.hall.store, club)
    assert ana.past_weeks(club) == before
    assert kinds_waiting(backend.hall) == ["club-week"]


@pytest.mark.parametrize("writes", sampled(1, 2, 3, 4, quick=2))
def test_a_clubs_deletion_that_is_cut_short_resumes(
    backend, club, ana, bo, clock, monkeypatch, writes
):
    monkeypatch.setattr(erasing, "BATCH", 2)
    store = backend.hall.store
    [third] = fill(backend.hall, club, 3)
    clock.advance(weeks=3)
    backend.upkeep()
    editing.delete(failing(backend.hall, writes), ana.player, club["id"])
    refused(bo.get(f"/clubs/{club['id']}/weeks"), 404, "not_found")
    refused(bo.join(club), 404, "not_found")
    assert bo.club_names() == []
    assert what_is_left(store, club)

    backend.upkeep()
    assert what_is_left(store, club) == kinds_waiting(backend.hall) == []
    assert ana.player.clubs == bo.player.clubs == store.get(Player, third.key).clubs == ()


@pytest.mark.prove
def test_a_club_that_is_still_being_erased_takes_none_of_the_ten_places(backend, ana):
    first, *_ = found_many(ana, 10)
    editing.delete(failing(backend.hall, 1), ana.player, first["id"])
    ana.found()
    backend.upkeep()
    assert len(ana.player.clubs) == len(ana.club_names()) == 10


@pytest.mark.parametrize("writes", sampled(0, 1, 2, quick=2))
def test_an_accounts_deletion_that_is_cut_short_is_whole_or_not_begun(
    backend, club, ana, bo, clock, writes
):
    alone = ana.found()
    ana.score(dice=30)
    clock.advance(weeks=1)
    with suppress(StoreUnavailable):
        deletion.delete(failing(backend.hall, writes), ana.id)
    backend.upkeep()
    deleted = writes == 2
    assert (ana.player is None) == deleted == (not what_is_left(backend.hall.store, alone))
    assert bo.club(club)["owner"] == (bo.id if deleted else ana.id)
    assert standings(bo.week(club)["dice"]) == [(1, None if deleted else "Ana", 30), (2, "Bo", 0)]


def test_a_club_whose_snapshot_fails_holds_up_no_other(backend, ana, clock):
    store = backend.hall.store
    clubs = sorted(found_many(ana, 3), key=lambda club: club["id"])
    rewrite(store, Club, clubs[1]["id"], lambda body: body.update(members=7))
    clock.advance(weeks=1)
    with pytest.raises(ValueError, match="unreadable"):
        backend.upkeep()
    assert [len(store.group(WeekSnapshot, club["id"], limit=9)) for club in clubs] == [1, 0, 1]
    assert len(ana.club_names()) == 2


@pytest.mark.prove
def test_clubs_beyond_one_runs_share_wait_for_the_next(backend, ana, clock):
    clubs = found_many(ana, 3)
    clock.advance(weeks=1)
    for taken in 2, 3:
        jobs.run_due(backend.hall, replace(snapshots.TAKE_SNAPSHOTS, most_per_run=2))
        stored = [backend.hall.store.group(WeekSnapshot, club["id"], limit=9) for club in clubs]
        assert sum(map(len, stored)) == taken
