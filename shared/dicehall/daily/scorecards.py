"""The only writer of boards: every row changes in one commit with the scorecard it comes from."""

from typing import Literal

from dicehall.accounts.card_expiry import Retention
from dicehall.accounts.records import Player
from dicehall.core.days import (
    DAY,
    HOUR,
    KEPT_DAYS,
    MINUTE,
    WEEK_DAYS,
    Day,
    Instant,
    day_at,
    forgotten_at,
    open_days,
    weeks_with,
)
from dicehall.daily.records import Scorecard
from dicehall.services.hall import Hall
from dicehall.services.jobs import JobKind
from dicehall.store.boards import Board, Rescore
from dicehall.store.interface import Change
from dicehall.store.retries import retried

Span = Literal["daily", "week"]

_COUNTED_AHEAD = HOUR
"""From this long before a board opens, its histogram no longer waits for the upkeep."""


def read(hall: Hall, player_id: str) -> Scorecard:
    return hall.store.get(Scorecard, player_id) or Scorecard(key=player_id)


def scored(
    card: Scorecard, day: Day, score: int, now: Instant, retention: Retention, *, live: bool = True
) -> tuple[Scorecard, list[Change]]:
    """The card with this score, and the changes to commit with the attempt that earned it.

    A restore is not `live`: its store may be for an older version, which checks no row.
    """
    if card.withdrawn:
        return card, []
    kept = (each for each in card.scores if retention.forget_by < _counts_until(each))
    scores = {each: card.scores[each] for each in kept} | {day: score}
    added = card.changed(scores=scores, expires_at=retention.expiry(_counts_until(max(scores))))
    # An old total can only come back by a bar, a readmission, and then another day's finish.
    tidy_later = live and open_days(now) == open_days(now + MINUTE) == [day]
    return added, [added, *_rescores(card, added, day, now, tidy_later=tidy_later)]


def barred(hall: Hall, player: Player) -> list[Change]:
    return _withdrawn(read(hall, player.key), until=None)


def readmitted(hall: Hall, player: Player) -> list[Change]:
    """Lets scores count again, once those from before the bar are all off."""
    clear_boards(hall, player.key)
    return [read(hall, player.key).changed(withdrawn=False, expires_at=hall.now() + DAY)]


def emptied(hall: Hall, player: Player) -> list[Change]:
    """Withdraws a deleted account's card. It stays a while, to turn away a finish in flight."""
    card = read(hall, player.key).without_unknown_fields()
    return _withdrawn(card, until=hall.now() + (KEPT_DAYS + WEEK_DAYS) * DAY)


def _withdrawn(card: Scorecard, *, until: Instant | None) -> list[Change]:
    card = card.changed(withdrawn=True, expires_at=until)
    return [card, CLEAR_BOARDS.at_once(card.key)] if card.scores else [card]


def clear_boards(hall: Hall, player_id: str) -> None:
    """Takes a withdrawn player's scores off, a day at a time, so ranks are right at every step."""
    while _remove_latest(hall, player_id):
        pass


CLEAR_BOARDS = JobKind("clear-boards", clear_boards)


@retried
def _remove_latest(hall: Hall, player_id: str) -> bool:
    card = read(hall, player_id)
    if not (card.withdrawn and card.scores):
        return False
    latest = max(card.scores)
    rest = card.changed(scores={day: score for day, score in card.scores.items() if day != latest})
    hall.store.commit(rest, *_rescores(card, rest, latest, hall.now(), tidy_later=False))
    return True


def _rescores(
    before: Scorecard, after: Scorecard, day: Day, now: Instant, *, tidy_later: bool
) -> list[Rescore]:
    return [
        Rescore(
            board,
            before.key,
            before.total_on(board),
            after.total_on(board),
            count_later=its_day > day_at(now + _COUNTED_AHEAD),
            tidy_later=tidy_later,
        )
        for board, its_day in _boards_with(day).items()
        if now < forgotten_at(its_day)
    ]


def _boards_with(day: Day) -> dict[Board, Day]:
    """The boards that count a day's score, each with its own day."""
    return {Board("daily", day): day} | {Board("week", each): each for each in weeks_with(day)}


def _counts_until(day: Day) -> Instant:
    return forgotten_at(weeks_with(day)[-1])
