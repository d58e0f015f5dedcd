"""What someone does to a party. Each action reads it, takes one step and commits."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext, suppress

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal, signed_out
from dicehall.core.ids import id_for
from dicehall.games.four_throws.rules import Choices
from dicehall.matches.limits import match_limits
from dicehall.matches.move_clock import has_run_out
from dicehall.parties import four_throws, lifecycle, seating
from dicehall.parties.games import GAMES
from dicehall.parties.lists import entry_for
from dicehall.parties.lookup import find_party, find_to_show, stored_party
from dicehall.parties.records import Party, PartyGameName, Snapshot
from dicehall.parties.views import PartyView, RoundView, plays_of, view_of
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
    host = require(_as_stored(hall, host), "a name", to="host a party")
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


def join(hall: Hall, player: Player, party_id: str) -> PartyView:
    @retried
    def take_seat() -> tuple[Snapshot, Party]:
        joiner = _as_stored(hall, player)
        return _commit_step(
            hall, joiner, party_id, lambda now: seating.joined(now.shown, joiner), also=[joiner]
        )

    return _announced(hall, player, *take_seat())


def vacate(hall: Hall, player: Player, party_id: str, seat: int) -> PartyView:
    return _step(hall, player, party_id, lambda now: seating.vacated(now.party, seat, player.key))


def lock(hall: Hall, player: Player, party_id: str, *, locked: bool) -> PartyView:
    def set_lock(snapshot: Snapshot) -> Party:
        lifecycle.check_host(snapshot.party, player.key, to="lock or unlock a party")
        return snapshot.party.changed(locked=locked)

    return _step(hall, player, party_id, set_lock)


def begin_round(hall: Hall, player: Player, party_id: str, number: int) -> PartyView:
    def begin(snapshot: Snapshot) -> Party:
        party = lifecycle.round_begun(snapshot, number, player.key, hall.clock())
        return party if party is snapshot.party else GAMES[party.game].dealt(party)

    return _step(hall, player, party_id, begin)


def finish(hall: Hall, player: Player, party_id: str) -> PartyView:
    def end(snapshot: Snapshot) -> Party:
        return lifecycle.finished_early(snapshot.shown, player.key, hall.clock())

    return _step(hall, player, party_id, end)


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


def show_round(hall: Hall, party_id: str, number: int) -> RoundView:
    snapshot = find_to_show(hall, party_id)
    party, turns = snapshot.party, snapshot.turns
    if not 1 <= number <= party.round:
        raise Refusal("not_found", f"This party has begun no round {number}.")
    if number < party.round and party.game == "four-throws":
        turns = four_throws.stored_turns(hall, party, number)
    return RoundView(players=plays_of(party, number, turns))


def _next_of(hall: Hall, party: Party) -> Party | None:
    with suppress(Refusal):  # It is too old to be read.
        return find_party(hall, party.next).shown if party.next else None
    return None


@retried
def _store_throw(hall: Hall, player: Player, party_id: str, number: int, wanted: Choices) -> bool:
    party = stored_party(hall, party_id)
    if party.game != "four-throws":
        raise Refusal("invalid", "In Knucklebones, drop your dice in your `match`.")
    now = hall.live_play.judged_at(party_id, hall.clock())
    if party.deadline is not None and has_run_out(party.deadline, now):
        party = find_party(hall, party_id).party
    return four_throws.store_throw(hall, party, player.key, number, wanted)


def _step(
    hall: Hall, player: Player, party_id: str, step: Callable[[Snapshot], Party]
) -> PartyView:
    return _announced(hall, player, *retried(_commit_step)(hall, player, party_id, step))


def _announced(hall: Hall, player: Player, snapshot: Snapshot, after: Party) -> PartyView:
    if after != snapshot.party:
        to_all = after.status != snapshot.party.status
        snapshot = find_party(hall, after.key, changed=True, to_all=to_all)
    return view_of(snapshot, player.key)


def _commit_step(
    hall: Hall,
    player: Player,
    party_id: str,
    step: Callable[[Snapshot], Party],
    also: Sequence[Player] = (),
) -> tuple[Snapshot, Party]:
    snapshot = find_party(hall, party_id)
    before = snapshot.party
    try:
        after = step(snapshot)
    except Refusal as refusal:
        refusal.attached["party"] = view_of(snapshot, player.key)
        raise
    if after != before:
        is_new = len(after.seats) > len(before.seats) and not before.is_hosted_by(player.key)
        entries = [entry_for(after, player.key)] if is_new else []
        hall.store.commit(lifecycle.counted(after), *entries, *also)
    return snapshot, after


def _as_stored(hall: Hall, player: Player) -> Player:
    """To commit with any copy of them, so that no deletion, sign-in or reset misses it."""
    stored = hall.store.get(Player, player.key)
    if stored is None or stored.heir_id:
        raise signed_out()
    return stored
