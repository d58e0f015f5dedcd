"""Knucklebones between two. Everything is in plain view but the dice still to come."""

from functools import lru_cache
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from dicehall.core.dice_stream import Face, Seed, stream
from dicehall.core.errors import Refusal
from dicehall.core.models import View
from dicehall.games.knucklebones.rules import DICE_LIMIT, Game, Series, Tray, replay
from dicehall.games.referee import (
    BestOf,
    GameType,
    MatchKind,
    Move,
    MoveBody,
    Moves,
    Referee,
    Status,
    VisiblePlay,
    Winner,
    higher,
)

_DEFAULT_BEST_OF: dict[MatchKind, BestOf] = {"challenge": 1, "live": 3}


class KnucklebonesMoves(Moves):
    game: Literal["knucklebones"] = "knucklebones"
    best_of: BestOf
    drops: tuple[int, ...] = ()


class DropsMove(MoveBody):
    drops: list[Annotated[int, Field(ge=0, le=2)]] = Field(max_length=5 * DICE_LIMIT)

    def as_move(self) -> list[int]:
        return self.drops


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


def opening(kind: MatchKind, best_of: BestOf | None) -> KnucklebonesMoves:
    return KnucklebonesMoves(best_of=best_of or _DEFAULT_BEST_OF[kind])


class KnucklebonesReferee(Referee[KnucklebonesMoves]):
    @property
    def best_of(self) -> BestOf:
        return self.moves.best_of

    @property
    def starts_a_game(self) -> bool:
        return self._series.current.dice_played == 0

    @property
    def moves_made(self) -> int:
        return len(self.moves.drops)

    @property
    def to_move(self) -> tuple[int, ...]:
        return (self._series.current.to_move,)

    @property
    def game(self) -> Game:
        return self._series.current

    @property
    def die_in_hand(self) -> Face:
        return next(islice(stream(self.seed), self.moves_made, None))

    def play(self, seat: int, move: Move) -> KnucklebonesMoves:
        if not isinstance(move, list):
            raise Refusal("invalid", "A move in Knucklebones is `drops`.")
        drops = tuple(move)
        if drops == self.moves.drops:
            return self.moves
        if not drops or drops[:-1] != self.moves.drops:
            raise Refusal("stale", "The table has moved on. Carry on from its latest drop.")
        if seat not in self.to_move:
            raise Refusal("not_your_turn", "It is the other player's turn. Wait for their drop.")
        try:
            self._replay(drops)
        except ValueError as error:
            raise Refusal("invalid", f"The die cannot go there: {error}.") from None
        return self.moves.changed(drops=drops)

    def has_answered(self, seat: int, move: Move) -> bool:
        drops = self.moves.drops
        if len(drops) < 2 or move != list(drops[:-1]):
            return False
        return self._replay(drops[:-2]).current.to_move == seat

    def winner(self) -> Winner | None:
        series = self._series
        return higher(*series.points) if series.over else None

    def show(self, you: int | None, status: Status, *, dealt: bool) -> VisiblePlay:
        drops = self.moves.drops
        table = _table(self.seed, self.best_of, drops, status in ("waiting", "playing"), dealt)
        finished = status == "finished"
        return VisiblePlay(len(drops), (finished, finished), {"table": table}, of_seats=[{}, {}])

    @property
    def _series(self) -> Series:
        return self._replay(self.moves.drops)

    def _replay(self, drops: tuple[int, ...]) -> Series:
        return _replayed(self.seed, self.best_of, drops)


@lru_cache(maxsize=128)
def _replayed(seed: Seed, best_of: BestOf, drops: tuple[int, ...]) -> Series:
    """One drop's checks, hooks and views all ask for the same two positions."""
    return replay(best_of, stream(seed), drops)


@lru_cache(maxsize=128)
def _table(
    seed: Seed, best_of: BestOf, drops: tuple[int, ...], in_play: bool, dealt: bool
) -> TableView:
    """Every viewer sees the same."""
    series = _replayed(seed, best_of, drops)
    *dice, in_hand = islice(stream(seed), len(drops) + 1)
    return TableView(
        drops=drops,
        dice=dice,
        trays=series.current.trays,
        to_move=series.current.to_move if in_play else None,
        die=in_hand if in_play and dealt else None,
        points=series.points,
        games=[FinishedGame(trays=game.trays, scores=game.scores) for game in series.finished],
    )


GAME = GameType(
    name="knucklebones",
    titles={"en": "Knucklebones", "fr": "Knucklebones", "es": "Knucklebones"},
    moves=KnucklebonesMoves,
    move_body=DropsMove,
    opening=opening,
    referee=KnucklebonesReferee,
    takes_turns=True,
    match_fields={"table": TableView},
)
