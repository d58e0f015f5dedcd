"""Request bodies. Types are strict and unknown fields are refused, a die or a score included."""

from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    Discriminator,
    Tag,
)

from dicehall.core.ids import RequestId
from dicehall.core.models import Body
from dicehall.games.four_throws.turns import TurnMove
from dicehall.games.knucklebones.referee import DropsMove
from dicehall.matches.records import BestOf, GameName, MatchKind, MoveSeconds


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


_MOVES: dict[GameName, type[Body]] = {"knucklebones": DropsMove, "four-throws": TurnMove}


def _game_of(body: object) -> GameName | None:
    named = body.keys() if isinstance(body, dict) else set()
    return next((game for game, move in _MOVES.items() if named & move.model_fields.keys()), None)


# Told apart before validation, so that an error speaks only of the game that the caller meant.
MatchMove = Annotated[
    Annotated[TurnMove, Tag("four-throws")] | Annotated[DropsMove, Tag("knucklebones")],
    Discriminator(
        _game_of,
        custom_error_type="no_move",
        custom_error_message="a move has `holds` and `bank`, or `drops`",
    ),
]
