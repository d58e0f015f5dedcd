"""Answers to the daily puzzles."""

from typing import Annotated

from pydantic import Field

from dicehall.accounts.visit import Visit
from dicehall.core.models import Body
from dicehall.games.knucklebones.puzzles import PER_DAY
from dicehall.puzzles import answers
from dicehall.puzzles.answers import PuzzleAnswers
from dicehall.web.routing import DayInPath, new_router

router = new_router("The daily puzzles")


class PuzzleColumns(Body):
    columns: list[Annotated[int, Field(ge=0, le=2)]] = Field(min_length=PER_DAY, max_length=PER_DAY)


@router.put("/puzzles/{day}/answers")
def answer_puzzles(visit: Visit, day: DayInPath, body: PuzzleColumns) -> PuzzleAnswers:
    return answers.answer(visit.hall, visit.player(), day, tuple(body.columns))


@router.get("/puzzles/{day}/answers")
def read_puzzle_answers(visit: Visit, day: DayInPath) -> PuzzleAnswers:
    return answers.read(visit.hall, visit.player(), day)
