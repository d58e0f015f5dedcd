"""What callers see. Each view is an allow-list, never a record with its secrets removed."""

from datetime import datetime

from pydantic import Field

from dicehall.core.models import View
from dicehall.games.referee import BestOf, MatchKind, Status, Winner
from dicehall.games.registry import GameName, MatchOfAnyGame, SeatOfAnyGame
from dicehall.matches.records import MoveSeconds


class ReactionView(View):
    name: str
    count: int


class RunningScoreView(View):
    wins: tuple[int, int]
    draws: int


class SeatView(SeatOfAnyGame):
    nickname: str | None
    finished: bool
    to_move: bool
    """It is this seat's turn. In a game that is not played in turns, it may be both seats'."""
    guest: bool = False
    reaction: ReactionView | None = None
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
    you: int | None
    seats: list[SeatView]
    finished_at: datetime | None = None
    invited: bool = False
    """The reserved seat is free, and the caller's to take."""
    unseen: bool = False
    """The caller has a seat, and has yet to see the result on any device."""
    gone: list[int] = Field(default=[])
    """The seats whose players have erased their name or account."""
    same_player: bool = False
    """It was called off because both seats turned out to be one player's."""
    move_seconds: MoveSeconds | None = None
    move_deadline: datetime | None = None
    timed_out: int | None = None
    under_way: bool
    """Each has had a turn, in a game of turns. Until then, nobody can lose a clocked match."""
    clock_doubted: bool = False
    """It only looks expired, by a clock that may be wrong, so its seed is held back."""
    rated: bool = False
    """It comes from the queue, so any seat that began as an account's is rated."""
    running_score: RunningScoreView | None = None
    """Of all finished matches between its two players, by seat, and shown to them alone."""


class MatchList(View):
    matches: list[MatchView]
    next: str | None
    offers: list[MatchView] = Field(default=[])
    """With `open`: the rematches that wait for the caller to join."""
    unseen: list[MatchView] = Field(default=[])
    """With `open`, on the first page: the newest results that the caller has yet to see."""
