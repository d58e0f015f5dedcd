"""A turn of Four Throws that the server referees, in the ranked daily or in a match."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from dicehall.core.dice_stream import Seed, stream
from dicehall.core.errors import Refusal
from dicehall.core.models import View
from dicehall.games.four_throws.rules import (
    MAX_HOLDS,
    Choices,
    Hold,
    Roll,
    make_choices,
    replay,
    score,
)
from dicehall.games.referee import MoveBody


class TurnView(View):
    throws: list[Roll]
    holds: tuple[Hold, ...]
    score: int


class TurnMove(MoveBody):
    holds: list[list[Annotated[int, Field(ge=0, le=3)]]] = Field(max_length=MAX_HOLDS)
    bank: bool

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        self.as_move()
        return self

    def as_move(self) -> Choices:
        return make_choices(self.holds, bank=self.bank)


def check_follows(stored: Choices, wanted: Choices) -> None:
    """Refuses choices that do not extend the stored ones: nobody takes back a throw."""
    if wanted == stored:
        return
    if stored.finished:
        raise Refusal("finished", "This turn is already finished.")
    if wanted.holds[: len(stored.holds)] != stored.holds:
        raise Refusal("stale", "This turn has moved on elsewhere. Carry on from its latest throw.")


def show_turn(seed: Seed, choices: Choices) -> TurnView:
    throws = replay(stream(seed), choices.holds)
    return TurnView(throws=throws, holds=choices.holds, score=score(throws[-1]))
