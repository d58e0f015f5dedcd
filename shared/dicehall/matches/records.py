"""Records of matches."""

from typing import Any, Literal

from pydantic import Field

from dicehall.core.days import Instant
from dicehall.games.referee import GameType, MatchKind, Referee
from dicehall.games.registry import GAMES, AnyMoves
from dicehall.store.record import Record, Value

Origin = Literal["link", "queue"]
MoveSeconds = Literal[15, 30, 60]

COMPUTER = "computer"
"""Stands in the computer's seat. It is no player's id, and nothing is read or stored under it."""


class SeatRating(Value):
    """A rated seat. All but `before` are set when the match finishes."""

    before: int
    cost: float | None = None
    stake: float | None = None
    choices: int | None = None
    performance: int | None = None
    change: int | None = None
    after: int | None = None


class RunningScore(Value):
    wins: tuple[int, int]
    """By seat."""
    draws: int


class Reaction(Value):
    name: str
    count: int
    """How many this seat has sent, which tells a repeat from the one before."""


class Match(Record):
    """Two seats, a seed and the moves, from which the dice, scores and winner all derive."""

    collection = "match"

    kind: MatchKind
    origin: Origin = "link"
    """Where it came from. A rematch has the origin of the match before it."""
    seed: str
    seats: tuple[str, ...]
    """Player ids, the creator's first. In a match from the queue, one may be `COMPUTER`."""
    moves: AnyMoves
    moved_at: tuple[float | None, float | None] | None = None
    """In a challenge, when each seat last moved. No view shows it. Format 1 did not note it."""
    created_at: float
    joined_at: float | None = None
    """In a challenge, when its second player joined. Format 1 did not note it."""
    deadline: Instant
    finished_at: Instant | None = None
    expired: bool = False
    """Set by whoever first reads the match after its deadline."""
    resigned: int | None = None
    rematch: str | None = None
    rematch_offers: int = 0
    rematch_of: str | None = None
    by_name: bool = False
    """It was offered to a rival or a club-mate, and is no rematch."""
    invited: str | None = None
    """The player for whom an offer's second seat is kept, until they take it."""
    declined: bool = False
    unseen: tuple[int, ...] = ()
    """The seats whose players have yet to see the result."""
    same_player: bool = False
    """It was called off because a sign-in showed both seats to be one player's."""
    move_seconds: MoveSeconds | None = None
    move_deadline: float | None = None
    turn_began_at: float | None = None
    turns_given_back: int = 0
    """After outages."""
    clock_doubted: bool = Field(default=False, exclude=True)
    """It only looks expired, by a clock that may be wrong. Such a copy is never stored."""
    timed_out: int | None = None
    party: str | None = None
    """The party at which it is played. It can then be lost from the start, and has no rematch."""
    featured: bool = False
    """Its notices also go to those who watch the party."""
    second_came: bool | None = None
    """At a party, whether the second seat looked at the match before the first move was made."""
    removed: tuple[int, ...] | None = None
    """The seats whose players the party's host has removed. They have no name, and cannot act."""

    # The hooks of other features fill these in, so that showing a match reads nothing of theirs.
    ratings: tuple[SeatRating | None, ...] = ()
    running_score: RunningScore | None = None
    """Between its two players, as it began, and then as it finished."""
    reactions: tuple[Reaction | None, Reaction | None] | None = None
    """Each seat's latest."""

    @property
    def player_ids(self) -> tuple[str, ...]:
        """The people in the seats. Whatever is read, stored or told goes by these."""
        return tuple(each for each in self.seats if each != COMPUTER)

    @property
    def is_offer(self) -> bool:
        return self.by_name or self.rematch_of is not None

    @property
    def invitee_id(self) -> str | None:
        """To whom it was offered, whether or not they have joined."""
        return self.seats[1] if self.is_offer and len(self.seats) == 2 else self.invited

    @property
    def concerned_ids(self) -> tuple[str, ...]:
        """The people in the seats, and anyone for whom one is kept."""
        return (*self.player_ids, self.invited) if self.invited else self.player_ids

    @property
    def against_computer(self) -> bool:
        return COMPUTER in self.seats

    @property
    def game(self) -> GameType:
        return GAMES[self.moves.game]

    @property
    def referee(self) -> Referee[Any]:
        return self.game.referee(bytes.fromhex(self.seed), self.moves)


def place_of(match: Match) -> str:
    """The match's place in any list."""
    return f"{round(match.created_at * 1000):013d}-{match.key}"


class MatchEntry(Record):
    """Lists a match. It is keyed by a list's name and the match's place, so the newest is first."""

    match_id: str


class HistoryEntry(MatchEntry):
    """In the list of all of a player's matches."""

    collection = "seating"


class IndexEntry(MatchEntry):
    """In a player's short list of open matches or unseen results, which is all a poll reads."""

    collection = "pin"
