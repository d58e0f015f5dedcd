"""An account's answers to the daily puzzles: once a day, and graded here."""

from datetime import date

from dicehall.accounts.access import require
from dicehall.accounts.card_expiry import retention_of
from dicehall.accounts.records import Player
from dicehall.core.days import Day, forgotten_at, open_days
from dicehall.core.errors import Refusal
from dicehall.core.models import View
from dicehall.games.knucklebones.puzzles import count_solved
from dicehall.puzzles import puzzle_cards
from dicehall.puzzles.records import PuzzleCard
from dicehall.services.hall import Hall
from dicehall.store.retries import retried

_PURPOSE = "keep your puzzle answers"


class PuzzleAnswers(View):
    day: date
    columns: tuple[int, ...]
    solved: int


@retried
def answer(hall: Hall, player: Player, day: Day, columns: tuple[int, ...]) -> PuzzleAnswers:
    require(player, "a named account", to=_PURPOSE)
    # The card is read first: barring and deletion write it, so either one makes this commit fail.
    card = puzzle_cards.read(hall, player.key)
    if given := _given(hall, card, day):
        if given != columns:
            raise Refusal("finished", "You have answered that day's puzzles. Come back tomorrow.")
        return _graded(day, given)
    if day not in open_days(hall.now()):
        raise Refusal("day_closed", "That day is not open for answers. Play today's puzzles.")
    graded = _graded(day, columns)
    player = require(hall.store.get(Player, player.key), "an account", to=_PURPOSE)
    score = None if player.barred else graded.solved
    retention = retention_of(hall, player)
    hall.store.commit(puzzle_cards.with_answers(card, day, columns, score, retention))
    return graded


def read(hall: Hall, player: Player, day: Day) -> PuzzleAnswers:
    require(player, "a named account", to=_PURPOSE)
    given = _given(hall, puzzle_cards.read(hall, player.key), day)
    if given is None:
        raise Refusal("not_found", "You have no answers on that day.")
    return _graded(day, given)


def _given(hall: Hall, card: PuzzleCard, day: Day) -> tuple[int, ...] | None:
    return card.answers.get(day) if hall.now() < forgotten_at(day) else None


def _graded(day: Day, columns: tuple[int, ...]) -> PuzzleAnswers:
    try:
        return PuzzleAnswers(day=day, columns=columns, solved=count_solved(day, columns))
    except ValueError as error:
        raise Refusal("invalid", f"Those answers are impossible: {error}.") from error
