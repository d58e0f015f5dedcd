"""A party's life as pure steps, each giving the record to store next."""

import secrets

from dicehall.core.errors import Refusal
from dicehall.matches.limits import READABLE_TIME
from dicehall.parties.limits import BREAK_TIME, HOSTS_CHOICE_TIME, LOBBY_TIME, TURN_TIME
from dicehall.parties.records import Party, PartyGameName, PartyStatus, Snapshot


def opened(party_id: str, game: PartyGameName, rounds: int, host_id: str, now: float) -> Party:
    party = Party(
        key=party_id,
        game=game,
        rounds=rounds,
        seed=secrets.token_hex(32),
        host_id=host_id,
        created_at=round(now, 3),
        status_since=now,
    )
    return _with_status(party, "waiting", now)


def round_begun(snapshot: Snapshot, number: int, caller_id: str, now: float) -> Party:
    """With that round begun, for its game to deal. It is unchanged if that was done already."""
    check_not_expired(snapshot.shown)
    party = snapshot.party
    at, hosting = party.seat_of(caller_id), party.is_hosted_by(caller_id)
    if number <= party.round and (hosting or at is not None):
        return party
    if not (at in party.present and _any_player_begins(party, now)):
        check_host(party, caller_id, to="begin a round")
    _check_may_follow(party, number)
    seats = [
        seat.changed(scores=(*seat.scores, None), idle=seat.idle and each != at)
        for each, seat in enumerate(party.seats)
    ]
    return _with_status(party, "playing", now).changed(
        round=number,
        seats=seats,
        in_round=party.present,
        anyone_begins=party.anyone_begins or not hosting,
        changes=snapshot.version,
    )


def round_closed(party: Party, at: float) -> Party:
    """Once its game has put in the round's scores."""
    status: PartyStatus = "finished" if party.round == party.rounds else "between"
    return _with_status(party.changed(deadline=None), status, at)


def finished_early(party: Party, caller_id: str, now: float) -> Party:
    check_host(party, caller_id, to="finish a party")
    if party.status != "between":
        raise Refusal("not_finished", "A party can be finished early only between two rounds.")
    return _with_status(party.changed(rounds=party.round), "finished", now)


def resumed(party: Party, at: float) -> Party:
    """With its lobby, round or break given all of its time again, from that moment."""
    party = _with_status(party, party.status, at)
    return party if party.deadline is None else with_deadline(party)


def with_deadline(party: Party) -> Party:
    return party.changed(deadline=round(party.status_since + TURN_TIME, 3))


def expired(party: Party, at: float) -> Party:
    return _with_status(party, "expired", at)


def lapses_at(party: Party) -> float | None:
    waits = {"waiting": LOBBY_TIME, "between": BREAK_TIME}.get(party.status)
    return None if waits is None else party.status_since + waits


def anyone_begins_at(party: Party) -> float | None:
    if party.status == "waiting" and party.anyone_begins:  # Its host has been deleted.
        return party.status_since
    if party.status != "between":
        return None
    return party.status_since + (0 if party.anyone_begins else HOSTS_CHOICE_TIME)


def counted(party: Party) -> Party:
    """With its version raised, as for every change that is stored."""
    return party.changed(changes=party.changes + 1)


def check_host(party: Party, caller_id: str, *, to: str) -> None:
    if not party.is_hosted_by(caller_id):
        raise Refusal("not_owner", f"Only its host may {to}.")


def check_not_expired(party: Party) -> None:
    if party.status == "expired":
        raise Refusal("expired", "This party has waited too long. Start a new one.")


def _any_player_begins(party: Party, now: float) -> bool:
    since = anyone_begins_at(party)
    return party.anyone_begins or (since is not None and now >= since)


def _check_may_follow(party: Party, number: int) -> None:
    if party.status == "finished":
        raise Refusal("finished", "This party is over. Start a new one.")
    if party.status == "playing":
        raise Refusal("not_finished", f"Round {party.round} is still in play.")
    if number > party.round + 1:
        raise Refusal("stale", f"The next round is round {party.round + 1}.")
    if len(party.present) < 2:
        raise Refusal("not_started", "A round needs two players. Wait for someone to join.")


def _with_status(party: Party, status: PartyStatus, since: float) -> Party:
    party = party.changed(status=status, status_since=round(since, 3))
    # A round that nobody comes back to is followed by a break, like any other.
    ends_by = since if party.is_over else lapses_at(party) or since + 2 * BREAK_TIME
    return party.changed(expires_at=int(ends_by) + READABLE_TIME)
