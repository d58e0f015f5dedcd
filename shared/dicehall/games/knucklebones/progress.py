"""What a player's finished games and puzzles of Knucklebones may hold, when they are synced."""

from typing import Annotated, Literal

from pydantic import Field

from dicehall.games.knucklebones.puzzles import PER_DAY
from dicehall.games.progress import DayText, Moment, Name, Shape, checked_day

_Seat = Annotated[int, Field(ge=0, le=1)]
_Rung = Literal["novice", "apprentice", "player", "expert", "master", "oracle"]


class _Series(Shape):
    at: Moment
    first: _Seat
    moves: str = Field(pattern=r"^([1-6][1-3])*$")
    hinted: list[int] | None = None


class _LadderMatch(_Series):
    opponent: _Rung


class _Game(_Series):
    opponent: Literal[_Rung, "local", "online"]
    name: Name | None = None
    names: Annotated[list[Name], Field(min_length=2, max_length=2)] | None = None
    best_of: Literal[1, 3, 5] = Field(alias="bestOf")
    seat: _Seat
    ending: str | None = None
    party: bool | None = None


class _Answers(Shape):
    columns: list[Annotated[int, Field(ge=0, le=2)]] = Field(min_length=PER_DAY, max_length=PER_DAY)
    at: Moment
    solved: int = Field(ge=0, le=PER_DAY)


class _PuzzleDay(_Answers):
    def fits(self, id: str) -> bool:
        return bool(checked_day(id))


class _UncountedPuzzles(_Answers):
    day: DayText


class _Retry(Shape):
    mistake: str = Field(max_length=100)
    at: Moment
    solved: bool


class _Look(Shape):
    """A table or dice that the ladder's stars earn. A page checks that it is earned."""

    part: Literal["table", "dice"]
    name: str = Field(max_length=40)
    at: Moment


SECTIONS = {
    "ladder": _LadderMatch,
    "games": _Game,
    "puzzles": _PuzzleDay,
    "uncountedPuzzles": _UncountedPuzzles,
    "retries": _Retry,
    "looks": _Look,
}
