"""A player's throw or bank. It writes their own turn, and not the party."""

from contextlib import ExitStack, nullcontext

from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.games.four_throws.rules import Choices
from dicehall.matches.move_clock import has_run_out
from dicehall.parties import four_throws
from dicehall.parties.lookup import find_party, stored_party
from dicehall.parties.views import PartyView, view_of
from dicehall.services.hall import Hall
from dicehall.store.retries import retried


def throw(
    hall: Hall,
    player: Player,
    party_id: str,
    number: int,
    wanted: Choices,
    in_flight: ExitStack | None = None,
) -> PartyView:
    """Closes `in_flight` once the throw is judged, to end a round that others had to leave open."""
    try:
        with in_flight or nullcontext():
            changed = _store_throw(hall, player, party_id, number, wanted)
    except Refusal as refusal:
        refusal.attached["party"] = view_of(find_party(hall, party_id), player.key)
        raise
    # Read only now, or the last two banks could miss each other, and neither close the round.
    return view_of(find_party(hall, party_id, changed=changed), player.key)


@retried
def _store_throw(hall: Hall, player: Player, party_id: str, number: int, wanted: Choices) -> bool:
    party = stored_party(hall, party_id)
    if party.game != "four-throws":
        raise Refusal("invalid", "In Knucklebones, drop your dice in your `match`.")
    now = hall.live_play.judged_at(party_id, hall.clock())
    if party.deadline is not None and has_run_out(party.deadline, now):
        party = find_party(hall, party_id).party
    return four_throws.store_throw(hall, party, player.key, number, wanted)
