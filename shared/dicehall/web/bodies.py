"""Request bodies. Types are strict and unknown fields are refused, a die or a score included."""

from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from dicehall.accounts.code_mail import Language
from dicehall.games.four_throws.rules import MAX_HOLDS, Choices, make_choices
from dicehall.games.knucklebones.puzzles import PER_DAY
from dicehall.games.knucklebones.rules import DICE_LIMIT
from dicehall.matches.records import BestOf, GameName, MatchKind, MoveSeconds

RequestId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]+$", max_length=64)]


def _whole_number(value: object) -> object:
    if type(value) is not int:  # Python would take `true` for 1.
        raise ValueError("it must be 1, 3 or 5")
    return value


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=False)


class Nothing(Body):
    pass


class AskForCode(Body):
    email: str = Field(max_length=320)
    language: Language = "en"


class Guess(Body):
    request: str = Field(max_length=128)
    code: str = Field(max_length=64)


class GiveCode(Guess):
    keep_guest: bool = Field(
        default_factory=lambda: True,  # A plain default would be required in the client's types.
        description="True unless sent. If false, a guest keeps their matches and comes back later",
    )


class Nickname(Body):
    nickname: str = Field(max_length=400)


class Named(Body):
    name: str = Field(max_length=800)


class NewClub(Named):
    id: RequestId | None = None


class TurnMove(Body):
    holds: list[list[Annotated[int, Field(ge=0, le=3)]]] = Field(max_length=MAX_HOLDS)
    bank: bool

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        self.as_move()
        return self

    def as_move(self) -> Choices:
        return make_choices(self.holds, bank=self.bank)


class DropsMove(Body):
    drops: list[Annotated[int, Field(ge=0, le=2)]] = Field(max_length=5 * DICE_LIMIT)

    def as_move(self) -> list[int]:
        return self.drops


class PuzzleColumns(Body):
    columns: list[Annotated[int, Field(ge=0, le=2)]] = Field(min_length=PER_DAY, max_length=PER_DAY)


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
