"""Opening a party, perhaps as the one that follows another."""

from contextlib import suppress

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.core.ids import id_for
from dicehall.matches.limits import match_limits
from dicehall.parties import lifecycle
from dicehall.parties.games import GAMES
from dicehall.parties.lists import entry_for
from dicehall.parties.lookup import find_party, stored_player
from dicehall.parties.records import Party, PartyGameName, Snapshot
from dicehall.parties.views import PartyView, view_of
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.store.retries import retried


@retried
def create(
    hall: Hall,
    host: Player,
    game: PartyGameName,
    rounds: int | None,
    after: str | None,
    request_id: str | None,
) -> PartyView:
    host = require(stored_player(hall, host), "a name", to="host a party")
    party_id, rounds = id_for(host.key, request_id), rounds or GAMES[game].usual_rounds
    if request_id and hall.store.get(Party, party_id):
        return view_of(find_party(hall, party_id), host.key)
    earlier = []
    if after is not None:
        last = find_party(hall, after).party
        lifecycle.check_host(last, host.key, to="open the party that follows this one")
        # A second tap must not split the room between two parties.
        offered = _next_of(hall, last)
        if offered and (offered.status, offered.game, offered.rounds) == ("waiting", game, rounds):
            return view_of(Snapshot(offered), host.key)
        earlier = [lifecycle.counted(last.changed(next=party_id))]
    party = lifecycle.opened(party_id, game, rounds, host.key, hall.clock())
    spent = rate_limits.spend(hall, match_limits(host.key))
    hall.store.commit(party, entry_for(party, host.key), host, *earlier, *spent)
    if after is not None:
        find_party(hall, after, changed=True, to_all=True)
    return view_of(Snapshot(party), host.key)


def _next_of(hall: Hall, party: Party) -> Party | None:
    with suppress(Refusal):  # It is too old to be read.
        return find_party(hall, party.next).shown if party.next else None
    return None
