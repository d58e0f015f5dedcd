"""Who is in a party, as pure steps, each giving the record to store next."""

from dicehall.accounts.access import require
from dicehall.accounts.lookalikes import folded, look_alike
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.parties.lifecycle import check_host, check_not_expired
from dicehall.parties.limits import MOST_PRESENT, MOST_SEATS
from dicehall.parties.records import Party, Seat
from dicehall.parties.standings import awarded


def joined(party: Party, player: Player) -> Party:
    check_not_expired(party)
    at = party.seat_of(player.key)
    return _with_newcomer(party, player) if at is None else _with_return(party, at, player)


def vacated(party: Party, at: int, caller_id: str) -> Party:
    """Without that seat's player, who leaves, or whom the host removes."""
    if at == party.seat_of(caller_id):
        return with_seat(party, at, left=True)
    check_host(party, caller_id, to="remove someone")
    if not 0 <= at < len(party.seats):
        raise Refusal("not_found", "This party has no such seat.")
    return removed(party, at)


def removed(party: Party, at: int) -> Party:
    unranked = party.seats[at].unranked or not party.is_over
    hidden = {"nickname": None, "avatar": None}
    return with_seat(party, at, left=True, removed=True, unranked=unranked, **hidden)


def refreshed(party: Party, player: Player) -> Party:
    """With their present avatar, and their nickname unless it is taken. An ended party stands."""
    at = party.seat_of(player.key)
    if at is None or party.is_over or party.seats[at].removed:
        return party
    nickname = party.seats[at].nickname if _is_name_taken(party, player) else player.name_in_matches
    return with_seat(party, at, nickname=nickname, avatar=player.avatar)


def own_seat(party: Party, player_id: str) -> int:
    at = party.seat_of(player_id)
    if at is None or party.seats[at].left:
        raise Refusal("not_seated", "You are not in this party. Join it to play.")
    return at


def with_seat(party: Party, at: int, **fields: object) -> Party:
    seats = list(party.seats)
    seats[at] = seats[at].changed(**fields)
    return party.changed(seats=seats)


def _with_newcomer(party: Party, player: Player) -> Party:
    if party.round >= party.rounds:
        raise Refusal("finished", "This party's last round has begun. Watch it, or start another.")
    if party.locked and not party.is_hosted_by(player.key):
        raise Refusal("full", "The host has locked this party. Ask them to let you in.")
    if len(party.seats) >= MOST_SEATS:
        raise Refusal("full", f"All {MOST_SEATS} seats of this party have been taken.")
    _check_room(party)
    require(player, "a name", to="join a party")
    if _is_name_taken(party, player):
        raise Refusal("nickname_taken", "Someone here has a nickname like yours. Choose another.")
    seat = Seat(
        player_id=player.key,
        nickname=player.name_in_matches,
        avatar=player.avatar,
        since=party.round + 1,
        scores=awarded(party),
    )
    return party.changed(seats=(*party.seats, seat))


def _with_return(party: Party, at: int, player: Player) -> Party:
    seat = party.seats[at]
    if seat.removed:
        raise Refusal("not_seated", "The host has removed you from this party.")
    if seat.left:
        _check_room(party)
    if party.is_over:
        return with_seat(party, at, left=False)
    return refreshed(with_seat(party, at, left=False, idle=False), player)


def _check_room(party: Party) -> None:
    if len(party.present) >= MOST_PRESENT:
        raise Refusal("full", f"This party has its {MOST_PRESENT} players. You can still watch.")


def _is_name_taken(party: Party, player: Player) -> bool:
    name = player.name_in_matches or ""
    others = (seat.nickname for seat in party.seats if seat.player_id != player.key)
    return any(
        folded(other) == folded(name) or look_alike(other, name) for other in others if other
    )
