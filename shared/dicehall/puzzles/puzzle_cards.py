"""Every change to a player's puzzle card."""

from dicehall.accounts.card_expiry import Retention
from dicehall.accounts.records import Player
from dicehall.core.days import DAY, Day, forgotten_at
from dicehall.puzzles.records import PuzzleCard
from dicehall.services.hall import Hall
from dicehall.store.interface import Change


def read(hall: Hall, player_id: str) -> PuzzleCard:
    """The player's card, or a blank one. Writing even that turns away answers in flight."""
    blank = PuzzleCard(key=player_id, expires_at=hall.now() + DAY)
    return hall.store.get(PuzzleCard, player_id) or blank


def with_answers(
    card: PuzzleCard, day: Day, columns: tuple[int, ...], score: int | None, retention: Retention
) -> PuzzleCard:
    kept = (each for each in card.answers if retention.forget_by < forgotten_at(each))
    answers = {each: card.answers[each] for each in kept}
    scores = {each: card.scores[each] for each in card.scores if each in answers}
    answers[day] = columns
    if score is not None:
        scores[day] = score
    expires_at = retention.expiry(forgotten_at(max(answers)))
    return card.changed(answers=answers, scores=scores, expires_at=expires_at)


def without_scores(hall: Hall, player: Player) -> list[Change]:
    """Takes a barred account's scores. Its answers stay, so that no day can be answered twice."""
    return [read(hall, player.key).changed(scores={})]


def emptied(hall: Hall, player: Player) -> list[Change]:
    card = read(hall, player.key).without_unknown_fields()
    return [card.changed(answers={}, scores={}, expires_at=hall.now() + DAY)]
