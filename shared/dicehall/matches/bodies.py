"""Request bodies. Types are strict and unknown fields are refused, a die or a score included."""

from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
)

from dicehall.core.ids import RequestId
from dicehall.core.models import Body
from dicehall.games.referee import BestOf, MatchKind
from dicehall.games.registry import GameName
from dicehall.matches.records import MoveSeconds


def _whole_number(value: object) -> object:
    if type(value) is not int:  # Python would take `true` for 1.
        raise ValueError("it must be 1, 3 or 5")
    return value


class NewMatch(Body):
    game: GameName
    kind: MatchKind
    best_of: Annotated[BestOf, BeforeValidator(_whole_number)] | None = None
    move_seconds: MoveSeconds | None = None
    id: RequestId | None = None


class NewReaction(Body):
    reaction: Literal["hello", "nice", "ouch", "thanks"]


class Rematch(Body):
    even_if_expired: bool = False
