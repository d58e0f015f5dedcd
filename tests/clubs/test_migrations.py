"""Clubs as versions 0.1 and 0.2 left them."""

import pytest

from dicehall.clubs.records import Club
from dicehall.daily.records import Scorecard
from dicehall.migrating import migrate
from dicehall.puzzles.records import PuzzleCard
from dicehall.store.interface import Erase
from tests.support.people import ok


def test_members_whom_the_first_release_deleted_or_rewrote_are_mended(backend, club, ana, bo):
    backend.hall.store.commit(Erase(ana.player), bo.player.changed(clubs=()))
    migrate(backend.hall, pytest.fail)
    assert bo.club_names() == ["The office"]
    assert ok(bo.request("PATCH", f"/clubs/{club['id']}", {"name": "Mine"}))["owner"] == bo.id


def test_a_club_whose_members_it_all_deleted_goes(backend, club, ana, bo):
    backend.hall.store.commit(Erase(ana.player), Erase(bo.player))
    migrate(backend.hall, pytest.fail)
    backend.upkeep()
    assert backend.hall.store.get(Club, club["id"]) is None


@pytest.mark.parametrize("kind", [Scorecard, PuzzleCard])
def test_only_members_cards_lose_their_expiry(backend, club, ana, bo, cy, kind):
    store, ids = backend.hall.store, [ana.id, bo.id, cy.id]
    store.commit(*(kind(key=key, expires_at=2**32) for key in ids), bo.player.changed(clubs=()))
    migrate(backend.hall, pytest.fail)
    assert [store.get(kind, key).expires_at for key in ids] == [None, None, 2**32]
