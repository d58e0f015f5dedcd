"""Answers to the daily puzzles."""

from dicehall.api.bodies import PuzzleColumns
from dicehall.api.routing import new_router
from dicehall.api.visit import DayInPath, Visit
from dicehall.play import puzzles
from dicehall.play.views import PuzzleAnswers

router = new_router("The daily puzzles")


@router.put("/puzzles/{day}/answers")
def answer_puzzles(visit: Visit, day: DayInPath, body: PuzzleColumns) -> PuzzleAnswers:
    return puzzles.answer(visit.hall, visit.player(), day, tuple(body.columns))


@router.get("/puzzles/{day}/answers")
def read_puzzle_answers(visit: Visit, day: DayInPath) -> PuzzleAnswers:
    return puzzles.read(visit.hall, visit.player(), day)
