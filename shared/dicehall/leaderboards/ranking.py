"""Reading the boards. A rank comes from the histogram, so no read grows with the players."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

from dicehall.accounts.records import Player
from dicehall.core.days import KEPT_DAYS, day_at, forgotten_at
from dicehall.core.errors import Refusal, bad_cursor
from dicehall.core.ids import ID_PATTERN, digest
from dicehall.core.models import View
from dicehall.services.hall import Hall
from dicehall.store.boards import Board, Row
from dicehall.store.unreadable import get_readable


class Entry(View):
    rank: int
    nickname: str | None
    avatar: str | None
    score: int
    tag: str
    """Tells this row from the others on its board, and means nothing anywhere else."""


class BoardPage(View):
    players: int
    entries: list[Entry]
    next: str | None


class Standing(View):
    rank: int
    score: int
    players: int
    tag: str
    """That of the player's own entry."""


class ScoreCount(View):
    score: int
    players: int


class Spread(View):
    players: int
    scores: list[ScoreCount]


DEFAULT_PAGE = 50
LARGEST_PAGE = 100


def page(hall: Hall, board: Board, limit: int, cursor: str | None) -> BoardPage:
    check_published(hall, board)
    after = _parse_cursor(board, cursor) if cursor else None
    return page_and_histogram(hall, board, limit, after)[0]


def standing_at(hall: Hall, board: Board, player_id: str, score: int) -> Standing:
    """The rank of a player who is on the board with this score."""
    histogram = _histogram_with(hall, board, [score])
    return Standing(
        rank=_ranks(histogram)[score],
        score=score,
        players=histogram.total(),
        tag=row_tag(board, player_id),
    )


def spread(hall: Hall, board: Board) -> Spread:
    check_published(hall, board)
    histogram = hall.store.histogram(board)
    counts = [ScoreCount(score=score, players=histogram[score]) for score in sorted(histogram)]
    return Spread(players=histogram.total(), scores=counts)


def page_and_histogram(
    hall: Hall, board: Board, limit: int, after: Row | None
) -> tuple[BoardPage, Counter[int]]:
    found = hall.store.rows(board, limit=limit + 1, after=after)
    rows = found[:limit]
    players = get_readable(hall.store, Player, [row.player_id for row in rows])
    histogram = _histogram_with(hall, board, [row.score for row in rows])
    ranks = _ranks(histogram)
    shown = BoardPage(
        players=histogram.total(),
        entries=[
            Entry(
                rank=ranks[row.score],
                nickname=players[row.player_id].nickname,
                avatar=players[row.player_id].avatar,
                score=row.score,
                tag=row_tag(board, row.player_id),
            )
            for row in rows
            if row.player_id in players  # A deleted account's rows take a moment to go.
        ],
        next=f"{rows[-1].score}-{rows[-1].player_id}" if len(found) > limit else None,
    )
    return shown, histogram


def leaders(hall: Hall, board: Board, top: int = sys.maxsize) -> Iterator[list[str]]:
    """The ids of the board's first players, a page at a time."""
    after = None
    while top > 0 and (rows := hall.store.rows(board, limit=min(top, 500), after=after)):
        after, top = rows[-1], top - len(rows)
        yield [row.player_id for row in rows]


def row_tag(board: Board, player_id: str) -> str:
    """Tells a row from the others without giving away its id. Each board gives another tag."""
    return digest(f"{board.name} {player_id}")[:12]


def _histogram_with(hall: Hall, board: Board, scores: Iterable[int]) -> Counter[int]:
    """The board's histogram, with these scores in it even if it is a moment older than they."""
    return hall.store.histogram(board) | Counter(scores)


def _ranks(histogram: Counter[int]) -> dict[int, int]:
    ranks, above = {}, 0
    for score in sorted(histogram, reverse=True):
        ranks[score] = above + 1
        above += histogram[score]
    return ranks


def check_published(hall: Hall, board: Board) -> None:
    now = hall.now()
    if board.day and (board.day > day_at(now) or now >= forgotten_at(board.day)):
        raise Refusal("not_found", f"Boards exist for today and the {KEPT_DAYS} days before.")


def _parse_cursor(board: Board, cursor: str) -> Row:
    parts = re.fullmatch(rf"([0-9]{{1,{board.digits}}})-({ID_PATTERN})", cursor)
    if parts is None:
        raise bad_cursor()
    return Row(int(parts[1]), parts[2])
