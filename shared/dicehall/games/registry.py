"""The one list of games, and the types that are made from it."""

from collections.abc import Iterable, Mapping
from functools import reduce
from importlib import import_module
from operator import or_
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag, create_model

from dicehall.core.models import View
from dicehall.games.referee import GameType, MoveBody, Moves

_FOLDERS = ("four_throws", "knucklebones")
"""Each has a `referee.py` with its `GAME`, and a `progress.py` with its synced `SECTIONS`."""


def game_modules(name: str) -> list[ModuleType]:
    return [import_module(f"{__package__}.{folder}.{name}") for folder in _FOLDERS]


_LISTED: list[GameType] = [module.GAME for module in game_modules("referee")]
GAMES = {game.name: game for game in _LISTED}

MATCH_FIELDS = {name: view for game in _LISTED for name, view in game.match_fields.items()}
SEAT_FIELDS = {name: view for game in _LISTED for name, view in game.seat_fields.items()}


def _game_of(body: object) -> str | None:
    named = body.keys() if isinstance(body, dict) else set()
    return next((game.name for game in _LISTED if named & game.move_body.model_fields.keys()), None)


def _one_of(kinds: Iterable[object]) -> object:
    return reduce(or_, kinds)


def _view_with(fields: Mapping[str, type[View]]) -> object:
    nullable: dict[str, Any] = {name: (view | None, ...) for name, view in fields.items()}
    return create_model("GameFields", __base__=View, **nullable)


if TYPE_CHECKING:  # mypy cannot follow a type that is made from a list.
    GameName = str
    AnyMoves = Moves
    AnyMoveBody = MoveBody
    MatchOfAnyGame = View
    SeatOfAnyGame = View
else:
    GameName = Literal[tuple(GAMES)]
    AnyMoves = Annotated[_one_of(game.moves for game in _LISTED), Field(discriminator="game")]
    # Told apart before validation, so that an error speaks only of the game that the caller meant.
    _FORMS = (" and ".join(f"`{name}`" for name in game.move_body.model_fields) for game in _LISTED)
    AnyMoveBody = Annotated[
        _one_of(Annotated[game.move_body, Tag(game.name)] for game in _LISTED),
        Discriminator(
            _game_of,
            custom_error_type="no_move",
            custom_error_message=f"a move has {', or '.join(_FORMS)}",
        ),
    ]
    MatchOfAnyGame = _view_with(MATCH_FIELDS)
    SeatOfAnyGame = _view_with(SEAT_FIELDS)
