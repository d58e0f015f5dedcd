"""Answers to the daily puzzles."""

from dicehall.accounts.visit import DayInPath, Visit
from dicehall.matches.views import PuzzleAnswers
from dicehall.puzzles import answers
from dicehall.web.bodies import PuzzleColumns
from dicehall.web.routing import new_router

router = new_router("The daily puzzles")


@router.put("/puzzles/{day}/answers")
def answer_puzzles(visit: Visit, day: DayInPath, body: PuzzleColumns) -> PuzzleAnswers:
    return answers.answer(visit.hall, visit.player(), day, tuple(body.columns))


@router.get("/puzzles/{day}/answers")
def read_puzzle_answers(visit: Visit, day: DayInPath) -> PuzzleAnswers:
    return answers.read(visit.hall, visit.player(), day)
