"""What a player's finished games of Four Throws may hold, when they are synced."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dicehall.games.four_throws.rules import MAX_HOLDS
from dicehall.games.progress import DayText, Moment, Name, Shape

_Roll = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=4, max_length=4)]
_Hold = Annotated[list[Annotated[int, Field(ge=0, le=3)]], Field(max_length=3)]


class _Throws(Shape):
    throws: list[_Roll]
    holds: list[_Hold] = Field(max_length=MAX_HOLDS)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if len(self.throws) != len(self.holds) + 1:
            raise ValueError("a turn has one more throw than holds")
        steps = zip(pairwise(self.throws), self.holds, strict=True)
        if any(before[at] != after[at] for (before, after), hold in steps for at in hold):
            raise ValueError("a held die never changes")
        return self


class _UncountedTurn(_Throws):
    mode: Literal["casual", "ranked", "practice", "match"]
    day: DayText
    coached: Literal[True] | None = None
    at: Moment | None = None


class _Turn(_UncountedTurn):
    def fits(self, id: str) -> bool:
        daily = self.mode in ("casual", "ranked")
        return id == f"{self.mode}:{self.day}" if daily else id.startswith(f"{self.mode}:")


class _TableTurn(_Throws):
    finished: bool


class _TableGame(Shape):
    names: list[Name] = Field(min_length=2)
    rounds: int = Field(ge=1)
    dice: Literal["screen", "real"]
    turns: list[_TableTurn]
    at: Moment


class _MatchResult(Shape):
    name: Name | None = None
    outcome: Literal["won", "drawn", "lost"]
    their_score: int | None = Field(None, alias="theirScore")


SECTIONS = {
    "turns": _Turn,
    "uncountedTurns": _UncountedTurn,
    "tableGames": _TableGame,
    "matchResults": _MatchResult,
}
