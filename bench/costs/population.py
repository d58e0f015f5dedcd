"""A table as it stands when some number of players have each played every day for a week.

The histograms are whole. Of the rows only the top ones are loaded, since moto is slow and no
request reads further down.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from dicehall.accounts import sessions
from dicehall.accounts.records import Player
from dicehall.backends.aws import histograms, items
from dicehall.backends.aws.items import Item
from dicehall.core.days import WEEK_DAYS, Day
from dicehall.core.ids import new_id
from dicehall.daily.records import Scorecard
from dicehall.games.four_throws.rules import score
from dicehall.store.boards import Board, Rescore, Row
from tests.backends.aws.cloud import administrator

Numbers = NDArray[np.int64]
Shards = defaultdict[int, Counter[str]]

TOP_ROWS = 1000
TOP_PLAYERS = 60
RATINGS = 1600, 170
"""Their mean and standard deviation."""
MATCHES_EACH, ENOUGH_MOVES = 50, 1_000_000


def populate(table: str, today: Day, players: int) -> None:
    _load(table, _items(today, players))


def populate_ratings(table: str, board: Board, players: int) -> None:
    """Each rating has moved often, and a shard keeps a count for every score that it has seen."""
    random = np.random.default_rng(players)
    ratings = random.normal(*RATINGS, players).astype(np.int64).clip(1000, board.scores[-2])
    moved = np.tile(ratings, min(MATCHES_EACH, ENOUGH_MOVES // players))
    shards: Shards = defaultdict(Counter)
    for old, new in (0 * ratings, ratings), (moved, moved + 1), (moved + 1, moved):
        _count(shards, board, old, new, random.integers(0, histograms.SHARDS, len(new)))
    _load(table, chain(_histogram(board, shards), _top(board, ratings)))


def _load(table: str, loaded: Iterator[Item]) -> None:
    batch = [{"PutRequest": {"Item": item}} for item in loaded]
    for start in range(0, len(batch), 25):
        administrator("dynamodb").batch_write_item(RequestItems={table: batch[start : start + 25]})


def _items(today: Day, players: int) -> Iterator[Item]:
    random = np.random.default_rng(players)
    rolls = np.array([score(roll) for roll in product(range(1, 7), repeat=4)])
    totals = np.zeros(players, np.int64)
    shards: Shards = defaultdict(Counter)
    for days in range(1, WEEK_DAYS + 1):
        # The best of four rolls of one's own. Sharing the day's dice spreads the scores less.
        scores = random.choice(rolls, (players, 4)).max(axis=1)
        week = Board("week", today + timedelta(days=WEEK_DAYS - days))
        _count(
            shards, week, totals, totals + scores, random.integers(0, histograms.SHARDS, players)
        )
        totals += scores
        yield from _histogram(week, shards)
        if days == 1:
            yield from _histogram(Board("daily", today), shards)
            yield from _top(Board("daily", today), totals)
    yield from _top(Board("week", today), totals)


def _count(shards: Shards, board: Board, old: Numbers, new: Numbers, chosen: Numbers) -> None:
    """Applies the store's own update, once for all of the players who made the same one."""
    places = {key["pk"]["S"]: at for at, key in enumerate(histograms.shard_keys(board))}
    shape = (old.max() + 1, new.max() + 1, histograms.SHARDS)
    moves, times = np.unique(np.ravel_multi_index((old, new, chosen), shape), return_counts=True)
    columns = (each.tolist() for each in (*np.unravel_index(moves, shape), times))
    for before, after, shard, players in zip(*columns, strict=True):
        update = histograms.update(Rescore(board, "", before or None, after), shard)
        counts = shards[places[update["Key"]["pk"]["S"]]]
        for alias, name in update["ExpressionAttributeNames"].items():
            if name != "ttl":
                step = update["ExpressionAttributeValues"][alias.replace("#", ":")]["N"]
                counts[name] += int(step) * players


def _histogram(board: Board, shards: Shards) -> Iterator[Item]:
    keys = histograms.shard_keys(board)
    for at, counts in shards.items():
        numbers = {**counts, "ttl": board.expires_at} if board.expires_at else counts
        yield keys[at] | {name: {"N": str(number)} for name, number in numbers.items()}


def _top(board: Board, totals: Numbers) -> Iterator[Item]:
    best = np.sort(totals)[-TOP_ROWS:].tolist()
    for place, row in enumerate(sorted((Row(total, new_id()) for total in best), reverse=True)):
        yield items.row_item(board, row)
        if place < TOP_PLAYERS:
            player = Player(key=row.player_id, nickname=f"Player {place}", address="a@example.com")
            yield items.record_item(sessions.begin(player, board.expires_at or 0).player, "0" * 16)
            if board.day and histograms.is_week(board):
                card = Scorecard(key=row.player_id, scores={board.day: row.score})
                yield items.record_item(card, "0" * 16)
