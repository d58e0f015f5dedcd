"""Bringing what one party holds of a player up to date: their id, nickname and avatar."""

from contextlib import suppress

from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.matches.handover import HAND_OVER
from dicehall.parties import lifecycle
from dicehall.parties.lists import entry_for
from dicehall.parties.lookup import find_party
from dicehall.parties.records import News, Party, PartyEntry
from dicehall.parties.seating import refreshed, with_seat
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried


def update(hall: Hall, entry: PartyEntry, news: News, player_id: str, heir_id: str | None) -> None:
    if _commit(hall, entry, news, player_id, heir_id):
        with suppress(Refusal):  # It is too old to be read.
            find_party(hall, entry.party_id, changed=True, to_all=True)


@retried
def _commit(hall: Hall, entry: PartyEntry, news: News, player_id: str, heir_id: str | None) -> bool:
    """Copies the player as they now are, whenever the job runs. Says whether the party changed."""
    player = hall.store.get(Player, heir_id or player_id)
    before = hall.store.get(Party, entry.party_id)
    after = _told(before, news, player_id, player) if before else None
    changes: list[Change] = []
    if after and after != before:
        changes += [lifecycle.counted(after), *([player] if player else [])]
        changes += _for_the_heir(hall, after, player_id, heir_id) if player and heir_id else []
    if news in ("deleted", "signed-in") and (stored := hall.store.get(PartyEntry, entry.key)):
        changes.append(Erase(stored))
    if changes:
        jobs.commit_and_try(hall, *changes)
    return after != before


def _told(party: Party, news: News, player_id: str, player: Player | None) -> Party:
    """`player` is the account of a guest who has signed in. Either may have gone since."""
    if news in ("deleted", "signed-in"):
        return _inherited(party, player_id, player) if player else _without(party, player_id)
    if news == "reset":
        party = _unnamed(party, player_id)
    return refreshed(party, player) if player else party


def _for_the_heir(hall: Hall, party: Party, guest_id: str, heir_id: str) -> list[Change]:
    entry = entry_for(party, heir_id)
    listing = [] if hall.store.get(PartyEntry, entry.key) else [entry]
    # A round may have seated the guest at a match since their matches were handed over.
    return [*listing, *([HAND_OVER.at_once(guest_id, heir_id)] if party.tables else [])]


def _without(party: Party, player_id: str) -> Party:
    gone = dict.fromkeys(("player_id", "heir_id", "nickname", "avatar"))
    seats = [
        seat.without_unknown_fields().changed(left=True, **gone)
        if seat.owner_id == player_id
        else seat
        for seat in party.seats
    ]
    hostless = {"host_id": None, "anyone_begins": True} if party.is_hosted_by(player_id) else {}
    return party.changed(seats=seats, **hostless)


def _unnamed(party: Party, player_id: str) -> Party:
    seats = [
        seat.changed(nickname=None) if seat.owner_id == player_id else seat for seat in party.seats
    ]
    return party.changed(seats=seats)


def _inherited(party: Party, guest_id: str, heir: Player) -> Party:
    if party.is_hosted_by(guest_id):
        party = party.changed(host_id=heir.key)
    if (at := party.seat_of(guest_id)) is None:
        return party
    if party.seat_of(heir.key) is None:
        return refreshed(with_seat(party, at, player_id=heir.key), heir)
    return with_seat(party, at, player_id=None, heir_id=heir.key, left=True)
