"""Records of parties."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from dicehall.games.four_throws.rules import Choices
from dicehall.store.record import Record, Value

PartyGameName = Literal["four-throws", "knucklebones"]
PartyStatus = Literal["waiting", "playing", "between", "finished", "expired"]
Score = int | float
News = Literal["deleted", "signed-in", "reset", "changed"]
"""What has befallen a player, which their parties must follow."""


class Mean(Value):
    total: float = 0
    count: int = 0

    def with_more(self, total: float, count: int = 1) -> "Mean":
        return self.changed(total=round(self.total + total, 6), count=self.count + count)

    @property
    def shown(self) -> float | None:
        return round(self.total / self.count, 2) + 0.0 if self.count else None  # Never -0.


class Seat(Value):
    player_id: str | None = None
    """None once the player is deleted, or has an `heir_id`."""
    heir_id: str | None = None
    """The account to which its guest signed in, if that had a seat here already."""
    nickname: str | None = None
    avatar: str | None = None
    """Both are copies, since reading forty players for each view would double the bill."""
    since: int
    """The first round that they play."""
    left: bool = False
    removed: bool = False
    unranked: bool = False
    """They were removed before the finish."""
    idle: bool = False
    """They never touched their last turn, so no round waits for them until they act."""
    scores: tuple[Score | None, ...]
    """One for each round begun. A turn of Four Throws enters when its round is closed."""
    cost: Mean = Mean()
    luck: Mean = Mean()

    @property
    def owner_id(self) -> str | None:
        """Whose name it shows."""
        return self.player_id or self.heir_id


class Table(Value):
    """Two seats that meet in a round of Knucklebones. The first of them rolls first."""

    round: int
    match_id: str
    seats: tuple[int, int]
    made: bool = False
    """Its match exists."""
    ended_at: int | None = None
    """Set together with its two scores."""
    removed: tuple[int, ...] | None = None
    """The match's own `removed`, which spares reading it."""


class Party(Record):
    collection = "party"

    game: PartyGameName
    rounds: int
    seed: str
    host_id: str | None = None
    """None once the host is deleted."""
    created_at: float
    status: PartyStatus = "waiting"
    status_since: float
    seats: tuple[Seat, ...] = ()
    round: int = 0
    in_round: tuple[int, ...] = ()
    """The seats that take part in the latest round: those present as it began."""
    deadline: float | None = None
    """Of a round of Four Throws that is in play."""
    tables: tuple[Table, ...] = ()
    """Of every round, each round's top table first."""
    locked: bool = False
    anyone_begins: bool = False
    """A player has had to begin a round for the host, so nobody waits for the host again."""
    next: str | None = None
    changes: int = 0
    """Its version, less the steps of the latest round's turns."""

    def seat_of(self, player_id: str | None) -> int | None:
        seats = (at for at, seat in enumerate(self.seats) if seat.player_id == player_id)
        return next(seats, None) if player_id else None

    def is_hosted_by(self, player_id: str | None) -> bool:
        return player_id is not None and player_id == self.host_id

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(at for at, seat in enumerate(self.seats) if not seat.left)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "expired")

    def tables_of(self, round_number: int) -> list[Table]:
        return [table for table in self.tables if table.round == round_number]


class Turn(Record):
    """One seat's turn of Four Throws. Forty throw at once, so none of them writes the party."""

    collection = "party-turn"

    choices: Choices = Choices()
    timed_out: bool = False
    """The round's close banked it, and not its player."""

    @staticmethod
    def group_of(party: Party, round_number: int) -> str:
        return f"{party.key}:{round_number}"

    @staticmethod
    def key_for(party: Party, at: int) -> str:
        """In the latest round."""
        return f"{Turn.group_of(party, party.round)}/{at:02d}"

    @property
    def seat(self) -> int:
        return int(self.name_in_group)

    @property
    def finished(self) -> bool:
        return self.choices.finished or self.timed_out


class PartyEntry(Record):
    """Lists a party for one who hosts or has joined it. Its key puts the newest first."""

    collection = "party-entry"

    party_id: str


class Snapshot(NamedTuple):
    """All that a view of a party needs."""

    party: Party
    turns: Mapping[int, Turn] = {}
    """In Four Throws, the latest round's, by seat. It has the untouched ones too."""
    lapsed: bool = False
    """It has expired by a clock that is doubted, so that is shown and not stored."""

    @property
    def shown(self) -> Party:
        return self.party.changed(status="expired") if self.lapsed else self.party

    @property
    def version(self) -> int:
        return self.party.changes + sum(turn.choices.steps for turn in self.turns.values())

    def is_idle(self, at: int) -> bool:
        """A throw does not write the party, so the seat's own mark lasts until the round closes."""
        return self.party.seats[at].idle and not (at in self.turns and self.turns[at].choices.steps)
