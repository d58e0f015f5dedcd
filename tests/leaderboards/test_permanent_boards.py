import pytest

from dicehall.core.errors import Refusal
from dicehall.leaderboards import ranking
from dicehall.store.boards import Board, Rescore
from tests.support.players import new_account

RATING = Board("rating", scores=range(3000))


def test_a_board_with_no_day_is_paged_by_its_own_cursors_years_later(backend, clock):
    hall = backend.hall
    for name, score in ("Ana", 999), ("Bo", 2100):
        hall.store.commit(Rescore(RATING, new_account(hall, name).player.key, None, score))
    clock.advance(days=1000)
    first = ranking.page(hall, RATING, 1, None)
    second = ranking.page(hall, RATING, 1, first.next)
    entries = [(each.rank, each.nickname, each.score) for each in first.entries + second.entries]
    assert (entries, second.next) == ([(1, "Bo", 2100), (2, "Ana", 999)], None)
    with pytest.raises(Refusal, match="cursor"):
        ranking.page(hall, Board("week", clock.day), 1, first.next)
