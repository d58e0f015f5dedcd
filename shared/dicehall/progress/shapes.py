"""What each section of a player's progress may hold. The fields are in docs/guide/links.md."""

import json
import re
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from dicehall.core.days import parse_day
from dicehall.games.four_throws.rules import MAX_HOLDS
from dicehall.games.knucklebones.puzzles import PER_DAY

MAX_RECORD_BYTES = 14_000
"""The longest table game fits, and so does a request with one record."""
MAX_DEPTH = 8
_ID = re.compile(r"[!-~]{1,128}")


def _is_day(text: str) -> str:
    parse_day(text)
    return text


_Day = Annotated[str, AfterValidator(_is_day)]
_Moment = Annotated[float, Field(ge=0, le=8.64e15)]
_Seat = Annotated[int, Field(ge=0, le=1)]
_Roll = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=4, max_length=4)]
_Hold = Annotated[list[Annotated[int, Field(ge=0, le=3)]], Field(max_length=3)]
_Name = Annotated[str, Field(max_length=400)]
_Rung = Literal["novice", "apprentice", "player", "expert", "master", "oracle"]


class _Shape(BaseModel):
    """One section's record. An unnamed field may be a newer page's, and is stored too."""

    model_config = ConfigDict(strict=True, defer_build=True)

    def fits(self, id: str) -> bool:
        return True


class _Throws(_Shape):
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
    day: _Day
    coached: Literal[True] | None = None
    at: _Moment | None = None


class _Turn(_UncountedTurn):
    def fits(self, id: str) -> bool:
        daily = self.mode in ("casual", "ranked")
        return id == f"{self.mode}:{self.day}" if daily else id.startswith(f"{self.mode}:")


class _Series(_Shape):
    at: _Moment
    first: _Seat
    moves: str = Field(pattern=r"^([1-6][1-3])*$")
    hinted: list[int] | None = None


class _LadderMatch(_Series):
    opponent: _Rung


class _Game(_Series):
    opponent: Literal[_Rung, "local", "online"]
    name: _Name | None = None
    best_of: Literal[1, 3, 5] = Field(alias="bestOf")
    seat: _Seat
    ending: str | None = None


class _TableTurn(_Throws):
    finished: bool


class _TableGame(_Shape):
    names: list[_Name] = Field(min_length=2)
    rounds: int = Field(ge=1)
    dice: Literal["screen", "real"]
    turns: list[_TableTurn]
    at: _Moment


class _MatchResult(_Shape):
    name: _Name | None = None
    outcome: Literal["won", "drawn", "lost"]
    their_score: int | None = Field(None, alias="theirScore")


class _Answers(_Shape):
    columns: list[Annotated[int, Field(ge=0, le=2)]] = Field(min_length=PER_DAY, max_length=PER_DAY)
    at: _Moment
    solved: int = Field(ge=0, le=PER_DAY)


class _PuzzleDay(_Answers):
    def fits(self, id: str) -> bool:
        return bool(_is_day(id))


class _UncountedPuzzles(_Answers):
    day: _Day


class _Retry(_Shape):
    mistake: str = Field(max_length=100)
    at: _Moment
    solved: bool


_SECTIONS: dict[str, type[_Shape]] = {
    "turns": _Turn,
    "ladder": _LadderMatch,
    "games": _Game,
    "tableGames": _TableGame,
    "matchResults": _MatchResult,
    "puzzles": _PuzzleDay,
    "retries": _Retry,
    "uncountedTurns": _UncountedTurn,
    "uncountedPuzzles": _UncountedPuzzles,
}


def check(section: str, id: str, value: object) -> None:
    """Refuses, with a ValueError that names the cause, a record that may not be stored."""
    if section not in _SECTIONS:
        raise ValueError("there is no such section")
    if not _ID.fullmatch(id):
        raise ValueError("an id is 1 to 128 ASCII characters, with no space")
    if not _is_shallow(value, MAX_DEPTH):
        raise ValueError(f"a record is at most {MAX_DEPTH} levels deep")
    if size_of(section, id, value) > MAX_RECORD_BYTES:
        raise ValueError(f"a record is at most {MAX_RECORD_BYTES:,} bytes")
    if not isinstance(value, dict):
        raise ValueError("a record is an object")
    try:
        shape = _SECTIONS[section].model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        field, cause = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        raise ValueError(f"{field}: {cause}" if field else cause) from None
    if not shape.fits(id):
        raise ValueError("its id does not match its mode and day")


def size_of(section: str, id: str, value: object) -> int:
    record = {"section": section, "id": id, "value": value}
    try:
        text = json.dumps(record, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
        return len(text.encode())
    except ValueError:
        raise ValueError("it holds broken Unicode, or a number that is not finite") from None


def _is_shallow(value: Any, levels: int) -> bool:  # noqa: ANN401
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_shallow(each, levels - 1) for each in inner)
