"""What someone does to a party. Each action reads it, takes one step and commits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.parties import four_throws, lifecycle, seating
from dicehall.parties.games import GAMES
from dicehall.parties.limits import change_limits
from dicehall.parties.lists import entry_for
from dicehall.parties.lookup import find_party, find_to_show, stored_player
from dicehall.parties.records import Party, Snapshot
from dicehall.parties.views import PartyView, RoundView, round_view_of, view_of
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.retries import retried


class Step(NamedTuple):
    after: Party
    also: Sequence[Change] = ()
    """Committed with the party, if that has changed."""


def join(hall: Hall, player: Player, party_id: str) -> PartyView:
    def take_seat(snapshot: Snapshot) -> Step:
        joiner, before = stored_player(hall, player), snapshot.party
        after = seating.joined(snapshot.shown, joiner)
        if before.seat_of(joiner.key) is not None:
            return Step(after, [joiner, *_paid_for(hall, joiner, before, after)])
        entries = [] if before.is_hosted_by(joiner.key) else [entry_for(before, joiner.key)]
        return Step(after, [joiner, *entries])

    return _act(hall, player, party_id, take_seat)


def vacate(hall: Hall, player: Player, party_id: str, seat: int) -> PartyView:
    def empty_seat(snapshot: Snapshot) -> Step:
        return Step(seating.vacated(snapshot.party, seat, player.key))

    return _act(hall, player, party_id, empty_seat)


def lock(hall: Hall, player: Player, party_id: str, *, locked: bool) -> PartyView:
    def set_lock(snapshot: Snapshot) -> Step:
        lifecycle.check_host(snapshot.party, player.key, to="lock or unlock a party")
        after = snapshot.party.changed(locked=locked)
        return Step(after, _paid_for(hall, player, snapshot.party, after))

    return _act(hall, player, party_id, set_lock)


def begin_round(hall: Hall, player: Player, party_id: str, number: int) -> PartyView:
    def begin(snapshot: Snapshot) -> Step:
        party = lifecycle.round_begun(snapshot, number, player.key, hall.clock())
        return Step(party if party is snapshot.party else GAMES[party.game].dealt(party))

    return _act(hall, player, party_id, begin)


def finish(hall: Hall, player: Player, party_id: str) -> PartyView:
    def end(snapshot: Snapshot) -> Step:
        return Step(lifecycle.finished_early(snapshot.shown, player.key, hall.clock()))

    return _act(hall, player, party_id, end)


def show_round(hall: Hall, party_id: str, number: int) -> RoundView:
    snapshot = find_to_show(hall, party_id)
    party, turns = snapshot.party, snapshot.turns
    if not 1 <= number <= party.round:
        raise Refusal("not_found", f"This party has begun no round {number}.")
    if number < party.round and party.game == "four-throws":
        turns = four_throws.stored_turns(hall, party, number)
    return round_view_of(party, number, turns)


def _act(hall: Hall, player: Player, party_id: str, step: Callable[[Snapshot], Step]) -> PartyView:
    snapshot, after = _commit(hall, player, party_id, step)
    if after != snapshot.party:
        to_all = _what_all_must_hear(after) != _what_all_must_hear(snapshot.party)
        snapshot = find_party(hall, party_id, changed=True, to_all=to_all)
    return view_of(snapshot, player.key)


@retried
def _commit(
    hall: Hall, player: Player, party_id: str, step: Callable[[Snapshot], Step]
) -> tuple[Snapshot, Party]:
    snapshot = find_party(hall, party_id)
    try:
        after, also = step(snapshot)
    except Refusal as refusal:
        refusal.attached["party"] = view_of(snapshot, player.key)
        raise
    if after != snapshot.party:
        hall.store.commit(lifecycle.counted(after), *also)
    return snapshot, after


def _what_all_must_hear(party: Party) -> tuple[str, int]:
    """Phones that hear only of rounds still show names, so a removal cannot wait for their poll."""
    return party.status, sum(seat.removed for seat in party.seats)


def _paid_for(hall: Hall, player: Player, before: Party, after: Party) -> Sequence[Change]:
    return rate_limits.spend(hall, change_limits(player.key)) if after != before else []
