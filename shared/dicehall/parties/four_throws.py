"""A round of Four Throws: everyone's turn at once, against one deadline."""

from collections.abc import Mapping

from dicehall.core.errors import Refusal
from dicehall.games.four_throws import best_play
from dicehall.games.four_throws.rules import Choices
from dicehall.games.four_throws.turns import check_follows, show_turn
from dicehall.matches.limits import READABLE_TIME
from dicehall.matches.move_clock import NETWORK_GRACE, has_run_out
from dicehall.parties import lifecycle
from dicehall.parties.dice import seed_for
from dicehall.parties.limits import MOST_SEATS
from dicehall.parties.records import Party, Seat, Snapshot, Turn
from dicehall.parties.seating import own_seat
from dicehall.services import uptime
from dicehall.services.hall import Hall

TURN_KEPT = 2 * READABLE_TIME
"""So that it outlasts its party, even one that an outage draws out."""


def settle(hall: Hall, party: Party, now: float) -> Snapshot | None:
    """Gives the party with its turns, or stores what is due and gives `None`."""
    snapshot = snapshot_of(hall, party)
    if party.deadline is not None and not has_run_out(party.deadline, now):
        hall.live_play.latest_turn_at = now  # So that the server notes often that it is up.
    if not (changes := _what_is_due(hall, snapshot, now)):
        return snapshot
    hall.store.commit(*changes)
    return None


def snapshot_of(hall: Hall, party: Party) -> Snapshot:
    stored = stored_turns(hall, party, party.round) if party.round else {}
    return Snapshot(party, {at: stored.get(at) or _untouched(party, at) for at in party.in_round})


def stored_turns(hall: Hall, party: Party, round_number: int) -> Mapping[int, Turn]:
    """By seat. A round that is closed has one for everyone who took part."""
    turns = hall.store.group(Turn, Turn.group_of(party, round_number), limit=MOST_SEATS)
    return {turn.seat: turn for turn in turns}


def store_throw(hall: Hall, party: Party, player_id: str, number: int, wanted: Choices) -> bool:
    """Says whether it was news. Closing writes every open turn, so a throw too late conflicts."""
    at = own_seat(party, player_id)
    if number < party.round:
        raise Refusal("stale", f"That round is over. The party is at round {party.round}.")
    if number > party.round or at not in party.in_round:
        raise Refusal("not_started", "You have no turn yet. Wait for the next round.")
    untouched = _untouched(party, at)
    turn = hall.store.get(Turn, untouched.key) or untouched
    # A restore may end a party in mid-round, with its turns still open.
    if turn.timed_out or (party.is_over and not turn.finished):
        raise Refusal("finished", "That round has ended. Your turn stays as it stood.")
    check_follows(turn.choices, wanted)
    if wanted != turn.choices:
        hall.store.commit(turn.changed(choices=wanted))
    return wanted != turn.choices


def _what_is_due(hall: Hall, snapshot: Snapshot, now: float) -> list[Party | Turn]:
    party, deadline = snapshot.party, snapshot.party.deadline
    if deadline is None:
        return []
    if _nobody_is_awaited(snapshot):
        return _closed(snapshot, min(now, deadline + NETWORK_GRACE))
    if not has_run_out(deadline, now):
        return []
    outages, away_since, _ = uptime.timeline(hall)
    for outage in outages:
        if not has_run_out(deadline, outage.began) and round(outage.ended, 3) > party.status_since:
            return [lifecycle.counted(lifecycle.resumed(party, outage.ended))]
    if away_since is not None and not has_run_out(deadline, away_since):
        return []  # The server's return will give the round back.
    return _closed(snapshot, deadline + NETWORK_GRACE)


def _untouched(party: Party, at: int) -> Turn:
    return Turn(key=Turn.key_for(party, at), expires_at=int(party.status_since) + TURN_KEPT)


def _nobody_is_awaited(snapshot: Snapshot) -> bool:
    party, turns = snapshot.party, snapshot.turns
    here = [at for at in turns if not party.seats[at].left]
    # If all are idle, the round must still give them their chance.
    awaited = [at for at in here if not snapshot.is_idle(at)] or here
    return all(turns[at].finished for at in awaited)


def _closed(snapshot: Snapshot, at: float) -> list[Party | Turn]:
    party, turns = snapshot.party, snapshot.turns
    seats = [
        _after_turn(party, each, turns[each].choices) if each in turns else seat
        for each, seat in enumerate(party.seats)
    ]
    lowest = min(seats[each].scores[-1] or 0 for each in turns)
    seats = [_scored(seat, lowest) if seat.since > party.round else seat for seat in seats]
    banked = [turn.changed(timed_out=True) for turn in turns.values() if not turn.finished]
    closed = lifecycle.round_closed(party.changed(seats=seats), at)
    return [lifecycle.counted(closed), *banked]


def _after_turn(party: Party, at: int, choices: Choices) -> Seat:
    seat, turn = party.seats[at], show_turn(seed_for(party, party.round, at), choices)
    cost = best_play.cost_of_turn(turn.throws, turn.holds)
    return _scored(seat, turn.score).changed(
        idle=choices.steps == 0,
        cost=seat.cost.with_more(cost),
        luck=seat.luck.with_more(turn.score + cost - best_play.worth_of_a_turn()),
    )


def _scored(seat: Seat, score: float) -> Seat:
    return seat.changed(scores=(*seat.scores[:-1], score))
