"""What one caller may see of a match. Each view is an allow-list, and making one reads nothing."""

from collections.abc import Container, Iterable, Mapping
from datetime import datetime
from typing import Any

from pydantic import Field

from dicehall.accounts.records import Player
from dicehall.core.days import moment, precise_moment
from dicehall.core.dice_stream import commitment
from dicehall.core.models import View
from dicehall.games.referee import BestOf, MatchKind, Shown, Status, Winner
from dicehall.games.registry import (
    MATCH_FIELDS,
    SEAT_FIELDS,
    GameName,
    MatchOfAnyGame,
    SeatOfAnyGame,
)
from dicehall.matches.lifecycle import in_lobby, seat_of, status_of, winner_of
from dicehall.matches.move_clock import is_under_way
from dicehall.matches.records import COMPUTER, Match, MoveSeconds, Reaction


class ReactionView(View):
    name: str
    count: int


class RunningScoreView(View):
    wins: tuple[int, int]
    draws: int


class InviteeView(View):
    nickname: str | None
    avatar: str | None


class SeatView(SeatOfAnyGame):
    nickname: str | None
    avatar: str | None
    computer: bool
    finished: bool
    to_move: bool
    """It is this seat's turn. In a game that is not played in turns, it may be both seats'."""
    guest: bool
    reaction: ReactionView | None
    """The seat's latest, shown to the two players alone."""
    rating: int | None = None
    """As the match began, if the seat is rated. The rest are set once it has finished."""
    cost: float | None = None
    stake: float | None = None
    choices: int | None = None
    performance: int | None = None
    rating_change: int | None = None
    rating_after: int | None = None


class MatchView(MatchOfAnyGame):
    id: str
    game: GameName
    kind: MatchKind
    best_of: BestOf | None
    status: Status
    version: int
    created_at: datetime
    expires_at: datetime
    commitment: str
    seed: str | None
    winner: Winner | None
    resigned: int | None
    rematch: str | None
    reserved: bool
    """It is an offer: its second seat is for one player alone."""
    is_rematch: bool
    you: int | None
    seats: list[SeatView]
    finished_at: datetime | None
    invited: bool
    """The reserved seat is free, and the caller's to take."""
    invitee: InviteeView | None
    """To whom it was offered, shown to the two concerned alone."""
    declined: bool
    opponent_id: str | None
    """Of the other person, seated or invited, shown to the two concerned alone."""
    unseen: bool
    """The caller has a seat, and has yet to see the result on any device."""
    gone: list[int]
    """The seats whose players have erased their name or account."""
    same_player: bool
    """It was called off because both seats turned out to be one player's."""
    move_seconds: MoveSeconds | None
    move_deadline: datetime | None
    timed_out: int | None
    under_way: bool
    """Each has had a turn, or it is a party's. Until then, nobody can lose a clocked match."""
    party: str | None
    """The id of the party at which it is played."""
    clock_doubted: bool
    """It only looks expired, by a clock that may be wrong, so its seed is held back."""
    rated: bool
    """It comes from the queue, so any seat that began as an account's is rated."""
    running_score: RunningScoreView | None
    """Of all finished matches between its two players, by seat, and shown to them alone."""


class MatchList(View):
    matches: list[MatchView]
    next: str | None
    offers: list[MatchView] = Field(default=[])
    """With `open`: the offers, rematches included, that wait for the caller to join."""
    unseen: list[MatchView] = Field(default=[])
    """With `open`, on the first page: the newest results that the caller has yet to see."""


class BlockedPlayer(View):
    id: str
    nickname: str | None
    avatar: str | None


class BlockList(View):
    blocks: list[BlockedPlayer]


def view_of(
    match: Match, caller_id: str | None, players: Mapping[str, Player], gone: Container[str]
) -> MatchView:
    referee, status, you = match.referee, status_of(match), seat_of(match, caller_id)
    visible = referee.show(you, status, dealt=not in_lobby(match))
    over = status in ("finished", "expired")
    to_move = () if over or in_lobby(match) else referee.to_move
    for_good = over and not match.clock_doubted
    reactions = match.reactions if match.reactions and you is not None else (None, None)
    changes_seen = visible.moves_seen + sum(each.count for each in reactions if each)
    changes_seen += for_good + match.rematch_offers + match.turns_given_back
    changes_seen += len(match.removed or ())
    score = match.running_score if you is not None else None
    clock = precise_moment(match.move_deadline) if match.move_deadline and not over else None
    is_concerned = caller_id in match.concerned_ids
    others = (each for each in match.concerned_ids if each != caller_id)
    shown = (each for seat, each in enumerate(match.seats) if seat not in (match.removed or ()))
    named = {each: players[each] for each in shown if each in players}
    return MatchView(
        id=match.key,
        game=match.moves.game,
        kind=match.kind,
        best_of=referee.best_of,
        status=status,
        version=len(match.seats) + changes_seen,
        created_at=moment(match.created_at),
        expires_at=clock or moment(match.deadline),
        finished_at=None if match.finished_at is None else moment(match.finished_at),
        commitment=commitment(bytes.fromhex(match.seed)),
        seed=match.seed if for_good else None,
        winner=winner_of(match),
        resigned=match.resigned,
        rematch=match.rematch,
        reserved=match.is_offer,
        is_rematch=match.rematch_of is not None,
        invited=status == "waiting" and caller_id is not None and caller_id == match.invited,
        invitee=_invitee_view(match, players) if is_concerned else None,
        declined=match.declined,
        opponent_id=next(others, None) if is_concerned else None,
        unseen=you in match.unseen,
        gone=[seat for seat, player_id in enumerate(match.seats) if player_id in gone],
        same_player=match.same_player,
        move_seconds=match.move_seconds,
        move_deadline=clock,
        timed_out=match.timed_out,
        under_way=match.game.takes_turns and is_under_way(match),
        party=match.party,
        clock_doubted=match.clock_doubted,
        rated=match.origin == "queue",
        running_score=RunningScoreView(wins=score.wins, draws=score.draws) if score else None,
        you=you,
        seats=[
            SeatView(
                nickname=named[player_id].name_in_matches if player_id in named else None,
                avatar=named[player_id].avatar if player_id in named else None,
                computer=player_id == COMPUTER,
                finished=visible.finished[seat],
                to_move=seat in to_move,
                guest=player_id in players and players[player_id].guest,
                reaction=_reaction_view(reactions[seat]),
                **_rating_fields(match, seat),
                **_filled(SEAT_FIELDS, visible.of_seats[seat]),
            )
            for seat, player_id in enumerate(match.seats)
        ],
        **_filled(MATCH_FIELDS, visible.of_match),
    )


def _filled(fields: Iterable[str], shown: Shown) -> dict[str, Any]:
    return {name: shown.get(name) for name in fields}


def _invitee_view(match: Match, players: Mapping[str, Player]) -> InviteeView | None:
    if match.invitee_id is None:
        return None
    invitee = players.get(match.invitee_id) or Player(key=match.invitee_id)
    return InviteeView(nickname=invitee.name_in_matches, avatar=invitee.avatar)


def _reaction_view(reaction: Reaction | None) -> ReactionView | None:
    return ReactionView(name=reaction.name, count=reaction.count) if reaction else None


def _rating_fields(match: Match, seat: int) -> dict[str, Any]:
    rating = match.ratings[seat] if match.ratings else None
    if rating is None:
        return {}
    return {
        "rating": rating.before,
        "cost": rating.cost,
        "stake": rating.stake,
        "choices": rating.choices,
        "performance": rating.performance,
        "rating_change": rating.change,
        "rating_after": rating.after,
    }
