from datetime import date
from functools import partial

import pytest

from dicehall.daily.records import Scorecard
from dicehall.store.boards import Board, Rescore, Row
from dicehall.store.interface import Conflict
from tests.support.races import at_once

DAILY = Board("daily", date(2027, 3, 1))
WEEK = Board("week", date(2027, 3, 1))
RATING = Board("rating", scores=range(3000))


def rescore(store, board, player_id, old, new):
    card = store.get(Scorecard, player_id) or Scorecard(key=player_id)
    if board is WEEK:
        card = card.changed(scores={} if new is None else {WEEK.day: new})
    store.commit(card, Rescore(board, player_id, old, new))


def test_an_unplayed_board_is_empty(store):
    rescore(store, WEEK, "a", None, 30)
    assert store.rows(DAILY, limit=5) == []
    assert dict(store.histogram(DAILY)) == {}


def test_rows_come_in_order_across_pages(store):
    rows = [Row([11, 49, 100, 343, 99][n % 5], f"{'aZ0'[n % 3]}{n}") for n in range(30)]
    for row in rows:
        rescore(store, WEEK, row.player_id, None, row.score)
    paged = []
    while page := store.rows(WEEK, limit=7, after=paged[-1] if paged else None):
        assert len(page) == min(7, 30 - len(paged))
        paged += page
    assert paged == sorted(rows, reverse=True)
    assert dict(store.histogram(WEEK)) == {11: 6, 49: 6, 99: 6, 100: 6, 343: 6}


def test_a_moved_or_removed_row_leaves_nothing_behind(store):
    rescore(store, WEEK, "a", None, 20)
    rescore(store, WEEK, "b", None, 30)
    rescore(store, WEEK, "a", 20, 55)
    rescore(store, WEEK, "b", 30, None)
    assert store.rows(WEEK, limit=5) == [Row(55, "a")]
    assert dict(store.histogram(WEEK)) == {55: 1}


def test_a_conflict_leaves_the_board_alone(store):
    rescore(store, DAILY, "a", None, 20)
    with pytest.raises(Conflict):
        store.commit(Rescore(DAILY, "a", None, 40), Scorecard(key="a"))
    assert store.rows(DAILY, limit=5) == [Row(20, "a")]
    assert dict(store.histogram(DAILY)) == {20: 1}


def test_racing_finishers_are_all_counted(store):
    at_once(*(partial(rescore, store, DAILY, f"p{n}", None, 30) for n in range(12)))
    assert len(store.rows(DAILY, limit=50)) == 12
    assert dict(store.histogram(DAILY)) == {30: 12}


def test_a_board_of_four_digits_ranks_2100_above_999(store):
    rows = [Row(2100, "a"), Row(1000, "b"), Row(999, "c"), Row(99, "d"), Row(0, "e")]
    rescore(store, RATING, "a", None, 500)
    rescore(store, RATING, "a", 500, 2100)
    for row in rows[1:]:
        rescore(store, RATING, row.player_id, None, row.score)
    assert store.rows(RATING, limit=9) == rows
    assert [store.rows(RATING, limit=1, after=row) for row in rows[:-1]] == [[r] for r in rows[1:]]
    assert dict(store.histogram(RATING)) == {row.score: 1 for row in rows}


@pytest.mark.parametrize(("board", "score"), [(WEEK, 1000), (RATING, -1), (RATING, 1500.0)])
def test_a_score_outside_the_boards_range_fails_before_the_commit(board, score):
    with pytest.raises(ValueError, match="not a score of the board"):
        Rescore(board, "a", None, score)
