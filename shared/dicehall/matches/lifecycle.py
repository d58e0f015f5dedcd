"""A match's life as pure steps, each giving the record to store next."""

import math
import secrets
from contextlib import suppress

from dicehall.core.days import HOUR
from dicehall.core.errors import Refusal
from dicehall.core.ids import new_id
from dicehall.games.referee import MatchKind, Move, Moves, Status, Winner
from dicehall.matches import move_clock
from dicehall.matches.limits import (
    CHALLENGE_TIME,
    CLOCKED_OFFER_TIME,
    CLOCKED_REMATCH_TIME,
    LIVE_TIME_PER_GAME,
    LOBBY_TIME,
    REACTIONS_PER_SEAT,
    READABLE_TIME,
)
from dicehall.matches.records import Match, MoveSeconds, Origin, Reaction


def status_of(match: Match) -> Status:
    if match.finished_at is not None:
        return "finished"
    if match.expired:
        return "expired"
    return "playing" if len(match.seats) == 2 else "waiting"


def new_status(before: Match | None, after: Match) -> Status | None:
    """What a change has made of the match, or `None` if its status stands."""
    was = status_of(before) if before else "waiting"
    return None if status_of(after) == was else status_of(after)


def is_open(match: Match) -> bool:
    return status_of(match) in ("waiting", "playing")


def overdue(match: Match, now: float) -> bool:
    if match.move_deadline is not None:
        return is_open(match) and move_clock.has_run_out(match.move_deadline, now)
    return is_open(match) and now >= match.deadline


def forfeited_by(match: Match) -> int | None:
    return match.timed_out if match.resigned is None else match.resigned


def winner_of(match: Match) -> Winner | None:
    if match.finished_at is None:
        return None
    loser = forfeited_by(match)
    return match.referee.winner() if loser is None else 1 - loser


def in_lobby(match: Match) -> bool:
    return match.kind == "live" and len(match.seats) < 2


def seat_of(match: Match, player_id: str | None) -> int | None:
    return match.seats.index(player_id) if player_id in match.seats else None


def last_move_at(match: Match, seat: int) -> float | None:
    return match.moved_at[seat] if match.moved_at else None


def opened(
    kind: MatchKind,
    moves: Moves,
    player_id: str,
    clock: float,
    *,
    move_seconds: MoveSeconds | None = None,
    origin: Origin = "link",
) -> Match:
    if move_seconds:
        move_clock.check_allowed(kind, moves)
    deadline = int(clock) + (LOBBY_TIME if kind == "live" else CHALLENGE_TIME)
    match = Match(
        key=new_id(),
        kind=kind,
        origin=origin,
        seed=secrets.token_hex(32),
        seats=(player_id,),
        moves=moves,
        created_at=round(clock, 3),
        deadline=deadline,
        move_seconds=move_seconds,
    )
    return _due(match, deadline)


def offered_by_name(match: Match, invitee_id: str) -> Match:
    match = match.changed(by_name=True, invited=invitee_id)
    return _due(match, match.created_at + CLOCKED_OFFER_TIME) if match.move_seconds else match


def offered_again(last: Match, player_id: str, clock: float) -> Match:
    """A new match on the same terms as the last."""
    moves = last.game.opening(last.kind, last.referee.best_of)
    match = opened(
        last.kind, moves, player_id, clock, move_seconds=last.move_seconds, origin=last.origin
    )
    return _due(match, math.ceil(clock) + CLOCKED_REMATCH_TIME) if last.move_seconds else match


def joined(match: Match, player_id: str, now: float) -> Match:
    _check_not_expired(match)
    if player_id in match.seats:
        return match
    if len(match.seats) == 2:
        raise Refusal("full", "Both seats are taken. Watch this match, or start another.")
    if match.invited not in (None, player_id):
        raise Refusal("full", "This seat is kept for someone else. Start another match.")
    match = match.changed(seats=(*match.seats, player_id), invited=None)
    if match.move_seconds:
        return _clock_started(match, now)
    if match.kind == "live":
        return _due(match, now + LIVE_TIME_PER_GAME * (match.referee.best_of or 1))
    return match.changed(joined_at=now)


def moved(match: Match, seat: int, move: Move, now: float) -> Match:
    _check_not_expired(match)
    if in_lobby(match):
        raise Refusal("not_started", "Play begins when your friend joins. Send them the link.")
    referee = match.referee
    if match.against_computer and referee.has_answered(seat, move):
        return match
    if match.finished_at is not None:
        with suppress(Refusal):
            if referee.play(seat, move) == match.moves:
                return match
        raise _already_finished()
    moves = referee.play(seat, move)
    if moves == match.moves:
        return match
    match = match.changed(moves=moves, moved_at=_with_move_noted(match, seat, now))
    if match.referee.winner() is not None:
        return _finished(match, now, unseen=(1 - seat,))
    if match.move_seconds:
        return _clock_started(match, now)
    if match.kind == "challenge" and match.game.takes_turns:
        return _due(match, now + CHALLENGE_TIME)
    return match


def replied(match: Match, moves: Moves, now: float) -> Match:
    """With the computer's move, which the player gets in the answer to their own request."""
    match = match.changed(moves=moves)
    if match.referee.winner() is not None:
        return _finished(match, now, unseen=())
    return _clock_started(match, now, move_clock.extra_after_reply(match))


def resigned(match: Match, seat: int, now: float) -> Match:
    if match.resigned == seat:
        return match
    _check_not_expired(match)
    if match.finished_at is not None:
        raise _already_finished()
    return _forfeited(match.changed(resigned=seat), now, unseen=(1 - seat,))


def out_of_time(match: Match) -> Match:
    """What an overdue match becomes. It is the same whenever that is noticed."""
    if match.move_deadline is None:
        return match.changed(expired=True)
    timed_out = match.changed(timed_out=match.referee.to_move[0])
    return _forfeited(timed_out, match.deadline, unseen=(0, 1))


def turn_given_back(match: Match, now: float) -> Match:
    match = match.changed(turns_given_back=match.turns_given_back + 1)
    return _clock_started(match, now, move_clock.GIVEN_BACK_EXTRA)


def reacted(match: Match, seat: int, name: str) -> Match:
    _check_not_expired(match)
    if len(match.seats) < 2:
        raise Refusal("not_started", "Nobody has joined yet, so nobody would see that.")
    reactions = list(match.reactions or (None, None))
    last = reactions[seat] or Reaction(name=name, count=0)
    if last.count >= REACTIONS_PER_SEAT:
        raise Refusal("full", f"A player has {REACTIONS_PER_SEAT} reactions in a match.")
    reactions[seat] = last.changed(name=name, count=last.count + 1)
    return match.changed(reactions=tuple(reactions))


def called_off(match: Match, seat: int, now: float, *, opponent_gone: bool) -> Match:
    """Ends the match with no loser. It is refused once there is someone to lose to."""
    if match.expired:
        return match
    if match.finished_at is not None:
        raise _already_finished()
    if len(match.seats) == 2 and match.move_seconds and move_clock.is_under_way(match):
        raise Refusal("full", "This match is on, and its clock will end it. Play it, or resign.")
    if len(match.seats) == 2 and not opponent_gone:
        raise Refusal("full", "Both seats are taken, so the match is on. Play it, or resign.")
    return _cut_short(match.changed(resigned=seat), now)


def withdrawn(offer: Match, now: float) -> Match:
    return called_off(offer, 0, now, opponent_gone=False)


def declined(match: Match, player_id: str | None, now: float) -> Match:
    """Ends an offer with no loser, and leaves that as news for whoever made it."""
    if player_id is None or player_id != match.invitee_id:
        raise Refusal("not_seated", "Only the player to whom a match is offered can decline it.")
    if len(match.seats) == 2:
        raise Refusal("full", "You have joined, so the match is on. Play it, or resign.")
    if match.declined:
        return match
    _check_not_expired(match)
    return _cut_short(match.changed(declined=True, unseen=(0,)), now)


def seen(match: Match, seat: int) -> Match:
    return match.changed(unseen=tuple(each for each in match.unseen if each != seat))


def looked_at(match: Match, seat: int | None) -> Match:
    """Notes that the second seat is there, while it could still win without ever showing it."""
    if match.party and seat == 1 and is_open(match) and not match.referee.moves_made:
        return match.changed(second_came=True)
    return match


def never_came(match: Match) -> tuple[int, ...]:
    """Of a party's match: who ran out of time without a move, and who won by that unawares."""
    if match.timed_out is None or match.referee.moves_made >= 2:
        return ()
    return (match.timed_out,) if match.referee.moves_made or match.second_came else (0, 1)


def inherited(match: Match, guest_id: str, heir_id: str, now: float) -> Match:
    """Gives the guest's place to their account. Nobody plays against themselves."""
    players = (*match.seats, match.invited)
    if guest_id not in players:
        return match
    if heir_id not in players:
        *seats, invited = (heir_id if each == guest_id else each for each in players)
        return match.changed(seats=tuple(seats), invited=invited)
    if is_open(match) and not overdue(match, now):
        return _cut_short(match.changed(same_player=True), now)
    return match


def _with_move_noted(match: Match, seat: int, now: float) -> list[float | None] | None:
    if match.kind != "challenge":
        return None
    return [round(now, 3) if each == seat else last_move_at(match, each) for each in (0, 1)]


def _forfeited(match: Match, now: float, *, unseen: tuple[int, ...]) -> Match:
    can_be_lost = move_clock.is_under_way(match) if match.move_seconds else len(match.seats) == 2
    return _finished(match, now, unseen=unseen) if can_be_lost else _cut_short(match, now)


def _clock_started(match: Match, now: float, extra: int = 0) -> Match:
    move_deadline = move_clock.next_deadline(match, now + extra)
    deadline = math.ceil(move_deadline + move_clock.NETWORK_GRACE)
    # Moving the record's expiry makes a commit read its seatings and pins, so few drops do.
    if (match.expires_at or 0) < deadline + READABLE_TIME:
        match = _due(match, deadline + HOUR)
    return match.changed(turn_began_at=now, move_deadline=move_deadline, deadline=deadline)


def _cut_short(match: Match, now: float) -> Match:
    return _due(match.changed(expired=True), now)


def _due(match: Match, deadline: float) -> Match:
    return match.changed(deadline=int(deadline), expires_at=int(deadline) + READABLE_TIME)


def _finished(match: Match, now: float, *, unseen: tuple[int, ...]) -> Match:
    """Ends the match. Whoever's request did so gets the result as its answer, and has seen it."""
    told = () if match.party else match.player_ids  # A party shows its own results.
    unseen = tuple(seat for seat in unseen if match.seats[seat] in told)
    return match.changed(finished_at=int(now), expires_at=int(now) + READABLE_TIME, unseen=unseen)


def check_not_doubted(match: Match) -> None:
    if match.clock_doubted:
        raise Refusal("expired", "The server's clock may be wrong, so this match is on hold.")


def _check_not_expired(match: Match) -> None:
    check_not_doubted(match)
    if match.expired:
        raise Refusal("expired", "This match has run out of time. Start a new one.")


def _already_finished() -> Refusal:
    return Refusal("finished", "This match is already finished.")
