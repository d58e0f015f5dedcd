"""Accounts whose ranked holds on closed days show that they knew the dice. It bars nobody."""

from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from functools import cache, partial
from typing import NamedTuple

from dicehall.accounts.records import Player
from dicehall.core.days import KEPT_DAYS, WEEK_DAYS, Day, forgotten_at, open_days
from dicehall.daily import deals
from dicehall.daily.records import Attempt
from dicehall.daily.scout_odds import Reading, odds_against, read_turn, shows_foresight
from dicehall.games.four_throws.rules import Choices
from dicehall.games.four_throws.turns import TurnView, show_turn
from dicehall.leaderboards.ranking import leaders
from dicehall.services.hall import Hall
from dicehall.store.boards import Board
from dicehall.store.unreadable import get_readable

DEFAULT_TOP = 5000


class Turn(NamedTuple):
    shown: TurnView
    reading: Reading


class Scout(NamedTuple):
    player_id: str
    nickname: str | None
    odds: float
    """An honest player's turns look like these with a chance of at most 1 in this many."""
    turns: dict[Day, Turn]


class Search(NamedTuple):
    scouts: list[Scout]
    """The surest first."""
    examined: int
    whole: bool
    """Whether that was everyone with a score on those days."""
    days: list[Day]


def find_scouts(
    hall: Hall, top: int = DEFAULT_TOP, on_progress: Callable[[int], None] = lambda examined: None
) -> Search:
    """Looks among the first `top` of the weekly boards that, end to end, cover the closed days."""
    days = _closed_days(hall)
    boards = [Board("week", day) for day in days[::-WEEK_DAYS]]
    turn_of = cache(partial(_turn, hall))  # A day has few lines, however many play it.
    examined: set[str] = set()
    scouts: list[Scout] = []
    for board in boards:
        for page in leaders(hall, board, top):
            unseen = [player_id for player_id in page if player_id not in examined]
            scouts += _scouts_among(hall, unseen, days, turn_of)
            examined.update(unseen)
            on_progress(len(examined))
    whole = all(hall.store.histogram(board).total() <= top for board in boards)
    return Search(sorted(scouts, key=lambda scout: -scout.odds), len(examined), whole, days)


def _closed_days(hall: Hall) -> list[Day]:
    """Those whose attempts are still kept, oldest first. An open day's dice are a secret."""
    now = hall.now()
    days = (open_days(now)[0] - timedelta(days=ago) for ago in range(KEPT_DAYS, 0, -1))
    return [day for day in days if now < forgotten_at(day)]


def _scouts_among(
    hall: Hall, ids: Sequence[str], days: Sequence[Day], turn_of: Callable[[Day, Choices], Turn]
) -> Iterator[Scout]:
    keys = {Attempt.key_for(day, each): (each, day) for each in ids for day in days}
    turns: dict[str, dict[Day, Turn]] = {each: {} for each in ids}
    # Unfinished turns count too. Otherwise someone who walks away from bad dice would look lucky.
    for key, attempt in get_readable(hall.store, Attempt, keys).items():
        player_id, day = keys[key]
        turns[player_id][day] = turn_of(day, attempt.choices)
    for player_id, played in turns.items():
        readings = {day: turn.reading for day, turn in played.items()}
        if shows_foresight(readings, days[-1]):
            odds = odds_against(readings, days[-1])
            for player in get_readable(hall.store, Player, [player_id]).values():
                yield Scout(player_id, player.nickname, odds, dict(sorted(played.items())))


def _turn(hall: Hall, day: Day, choices: Choices) -> Turn:
    shown = show_turn(deals.seed_of(hall, day), choices)
    return Turn(shown, read_turn(shown.throws, shown.holds))
