"""What callers see. Each view is an allow-list, never a record with its secrets removed."""

from datetime import UTC, date, datetime
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from dicehall.accounts.records import Player
from dicehall.games.four_throws.rules import Hold, Roll
from dicehall.games.knucklebones.rules import Tray
from dicehall.matches.records import BestOf, GameName, MatchKind, MoveSeconds

Status = Literal["waiting", "playing", "finished", "expired"]
Winner = int | Literal["draw"]


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


def precise_moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class View(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class PlayerView(View):
    id: str
    nickname: str | None
    guest: bool

    @classmethod
    def of(cls, player: Player) -> "PlayerView":
        return cls(id=player.key, nickname=player.nickname, guest=player.guest)


class CodeRequest(View):
    request: str
    local_mailbox: bool
    delayed: bool = False
    """The mail server has yet to confirm the mail, which may still arrive."""


class TurnView(View):
    throws: list[Roll]
    holds: tuple[Hold, ...]
    score: int


class AttemptView(TurnView):
    day: date
    finished: bool


class PuzzleAnswers(View):
    day: date
    columns: tuple[int, ...]
    solved: int


class Today(View):
    day: date
    now: datetime
    ends_at: datetime


class Overview(Today):
    player: PlayerView | None
    attempt: AttemptView | None
    spent: bool = False
    """A deleted account at the player's mailbox has had today's attempt."""
    deleted: bool = False
    """There is no player because the one that the cookie names has been deleted."""
    clubs: int = 0
    """How many clubs the player is in."""


class PublicKey(View):
    public_key: str


class Proof(PublicKey):
    day: date
    message: str
    signature: str


class Entry(View):
    rank: int
    nickname: str | None
    score: int
    tag: str = ""
    """Tells this row from the others on its board, and means nothing anywhere else."""


class BoardPage(View):
    players: int
    entries: list[Entry]
    next: str | None


class Standing(View):
    rank: int
    score: int
    players: int
    tag: str = ""
    """That of the player's own entry."""


class ScoreCount(View):
    score: int
    players: int


class Spread(View):
    players: int
    scores: list[ScoreCount]


class RatingPoint(View):
    at: datetime
    rating: int


class RatingView(View):
    rating: int
    matches: int
    provisional: bool
    history: list[RatingPoint]
    """The rating after each of the latest matches, oldest first."""
    standing: Standing | None
    """On the rating board."""


class QueueView(View):
    status: Literal["waiting", "matched", "left"]
    match: str | None


class ReactionView(View):
    name: str
    count: int


class RunningScoreView(View):
    wins: tuple[int, int]
    draws: int


class SeatView(View):
    nickname: str | None
    finished: bool
    turn: TurnView | None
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


class FinishedGame(View):
    trays: tuple[Tray, Tray]
    scores: tuple[int, int]


class TableView(View):
    drops: tuple[int, ...]
    dice: list[int]
    trays: tuple[Tray, Tray]
    to_move: int | None
    die: int | None
    points: tuple[float, float]
    games: list[FinishedGame]


class VisiblePlay(NamedTuple):
    """What a game's referee lets one caller see of the play."""

    moves_seen: int
    finished: tuple[bool, bool] = (False, False)
    turns: tuple[TurnView | None, TurnView | None] = (None, None)
    table: TableView | None = None

    @property
    def fields_of_the_match(self) -> dict[str, Any]:
        """The fields of `MatchView` that belong to one game, and are null in the others."""
        return {"table": self.table}


class MatchView(View):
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
    table: TableView | None
    finished_at: datetime | None = None
    invited: bool = False
    """The reserved seat is free, and the caller's to take."""
    unseen: bool = False
    """The caller has a seat, and has yet to see the result on any device."""
    gone: list[int] = []
    """The seats whose players have erased their name or account."""
    same_player: bool = False
    """It was called off because both seats turned out to be one player's."""
    move_seconds: MoveSeconds | None = None
    move_deadline: datetime | None = None
    timed_out: int | None = None
    clock_doubted: bool = False
    """It only looks expired, by a clock that may be wrong, so its seed is held back."""
    rated: bool = False
    """It comes from the queue, so any seat that began as an account's is rated."""
    running_score: RunningScoreView | None = None
    """Of all finished matches between its two players, by seat, and shown to them alone."""


class MatchList(View):
    matches: list[MatchView]
    next: str | None
    offers: list[MatchView] = []
    """With `open`: the rematches that wait for the caller to join."""
    unseen: list[MatchView] = []
    """With `open`, on the first page: the newest results that the caller has yet to see."""
