"""Knucklebones between two. Everything is in plain view but the dice still to come."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from pydantic import Field

from dicehall.core.dice_stream import Seed, stream
from dicehall.core.errors import Refusal
from dicehall.core.models import Body, View
from dicehall.games.knucklebones.rules import DICE_LIMIT, Series, Tray, replay
from dicehall.games.referee import Move, higher
from dicehall.matches.records import BestOf, KnucklebonesMoves, Match, MatchKind
from dicehall.matches.views import Status, VisiblePlay, Winner

_DEFAULT_BEST_OF: dict[MatchKind, BestOf] = {"challenge": 1, "live": 3}


class DropsMove(Body):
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


def series_of(match: Match) -> Series:
    moves = _moves_of(match)
    return replay(moves.best_of, stream(bytes.fromhex(match.seed)), moves.drops)


def drops_of(match: Match) -> tuple[int, ...]:
    return _moves_of(match).drops


def _moves_of(match: Match) -> KnucklebonesMoves:
    if not isinstance(match.moves, KnucklebonesMoves):
        raise TypeError(f"a match of {match.moves.game} has no drops")
    return match.moves


@dataclass(frozen=True)
class KnucklebonesReferee:
    seed: Seed
    moves: KnucklebonesMoves

    moves_renew_a_challenge = True

    @property
    def best_of(self) -> BestOf:
        return self.moves.best_of

    def opening(self) -> KnucklebonesMoves:
        return KnucklebonesMoves(best_of=self.best_of)

    def play(self, seat: int, move: Move) -> KnucklebonesMoves:
        if not isinstance(move, list):
            raise Refusal("invalid", "A move in Knucklebones is `drops`.")
        drops = tuple(move)
        if drops == self.moves.drops:
            return self.moves
        if not drops or drops[:-1] != self.moves.drops:
            raise Refusal("stale", "The table has moved on. Carry on from its latest drop.")
        if self._replay(self.moves.drops).current.to_move != seat:
            raise Refusal("not_your_turn", "It is the other player's turn. Wait for their drop.")
        try:
            self._replay(drops)
        except ValueError as error:
            raise Refusal("invalid", f"The die cannot go there: {error}.") from None
        return self.moves.changed(drops=drops)

    def winner(self) -> Winner | None:
        series = self._replay(self.moves.drops)
        return higher(*series.points) if series.over else None

    def show(self, you: int | None, status: Status, *, dealt: bool) -> VisiblePlay:
        drops = self.moves.drops
        series = self._replay(drops)
        *dice, in_hand = islice(stream(self.seed), len(drops) + 1)
        in_play = status in ("waiting", "playing")
        table = TableView(
            drops=drops,
            dice=dice,
            trays=series.current.trays,
            to_move=series.current.to_move if in_play else None,
            die=in_hand if in_play and dealt else None,
            points=series.points,
            games=[FinishedGame(trays=game.trays, scores=game.scores) for game in series.finished],
        )
        finished = status == "finished"
        return VisiblePlay(moves_seen=len(drops), finished=(finished, finished), table=table)

    def _replay(self, drops: tuple[int, ...]) -> Series:
        return replay(self.best_of, stream(self.seed), drops)
