"""What someone does to a party. Each action reads it, takes one step and commits."""

from collections.abc import Callable, Sequence

from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.parties import four_throws, lifecycle, seating
from dicehall.parties.games import GAMES
from dicehall.parties.lists import entry_for
from dicehall.parties.lookup import find_party, find_to_show, stored_player
from dicehall.parties.records import Party, Snapshot
from dicehall.parties.views import PartyView, RoundView, plays_of, view_of
from dicehall.services.hall import Hall
from dicehall.store.retries import retried


def join(hall: Hall, player: Player, party_id: str) -> PartyView:
    @retried
    def take_seat() -> tuple[Snapshot, Party]:
        joiner = stored_player(hall, player)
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


def show_round(hall: Hall, party_id: str, number: int) -> RoundView:
    snapshot = find_to_show(hall, party_id)
    party, turns = snapshot.party, snapshot.turns
    if not 1 <= number <= party.round:
        raise Refusal("not_found", f"This party has begun no round {number}.")
    if number < party.round and party.game == "four-throws":
        turns = four_throws.stored_turns(hall, party, number)
    return RoundView(players=plays_of(party, number, turns))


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
