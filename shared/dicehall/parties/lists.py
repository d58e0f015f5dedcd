"""The parties that a player has hosted or joined."""

from dicehall.core.days import DAY
from dicehall.core.errors import Refusal
from dicehall.matches.limits import READABLE_TIME
from dicehall.parties.limits import LOBBY_TIME, PARTIES_LISTED
from dicehall.parties.lookup import find_to_show
from dicehall.parties.records import Party, PartyEntry
from dicehall.parties.views import PartyList, summary_of
from dicehall.services.hall import Hall
from dicehall.store.unreadable import Unreadable, get_readable, leave_out, readable_group

ENTRY_KEPT = LOBBY_TIME + DAY + 2 * READABLE_TIME
"""A deletion finds a party by its entry, so that must outlast one that an outage draws out."""


def entry_for(party: Party, player_id: str) -> PartyEntry:
    return PartyEntry(
        key=f"{player_id}/{round(party.created_at * 1000):013d}-{party.key}",
        party_id=party.key,
        expires_at=int(party.created_at) + ENTRY_KEPT,
    )


def my_parties(hall: Hall, player_id: str) -> PartyList:
    entries = readable_group(hall.store, PartyEntry, player_id, limit=PARTIES_LISTED)
    stored = get_readable(hall.store, Party, [entry.party_id for entry in entries])
    parties = (_as_it_stands(hall, stored[at.party_id]) for at in entries if at.party_id in stored)
    return PartyList(parties=[summary_of(party, player_id) for party in parties if party])


def _as_it_stands(hall: Hall, party: Party) -> Party | None:
    if party.is_over and party.alive(hall.now()):
        return party
    try:
        return find_to_show(hall, party.key).shown
    except Refusal:  # It is too old to be read.
        return None
    except Unreadable as error:  # One of its turns or matches.
        leave_out(error)
        return None
