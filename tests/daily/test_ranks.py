from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.accounts import deletion
from dicehall.daily import boards
from dicehall.leaderboards import ranking
from dicehall.store.boards import Board
from tests.backends.embedded.backend import open_folder
from tests.support.clock import Clock
from tests.support.players import give_score, new_account

pytestmark = pytest.mark.usefixtures("match_writes")

DAYS = [date(2028, 2, 25) + timedelta(days=n) for n in range(10)]
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]

results = st.dictionaries(
    st.tuples(st.sampled_from(NAMES), st.sampled_from(DAYS)), st.sampled_from([11, 22, 33, 49])
)


def by_hand(results, board):
    first = board.day - timedelta(days=6 if board.kind == "week" else 0)
    totals = {}
    for (name, day), score in results.items():
        if first <= day <= board.day:
            totals[name] = totals.get(name, 0) + score
    return {
        name: (1 + sum(other > total for other in totals.values()), total)
        for name, total in totals.items()
    }


def every_entry(hall, board, limit):
    page = ranking.page(hall, board, limit, None)
    yield from page.entries
    while page.next:
        page = ranking.page(hall, board, limit, page.next)
        yield from page.entries


@settings(max_examples=25)
@given(results, st.sets(st.sampled_from(NAMES), max_size=2), st.integers(1, 4))
def test_every_board_agrees_with_counting_by_hand(results, leavers, limit):
    clock = Clock(f"{DAYS[-1]}T12:00:00")
    with TemporaryDirectory() as folder, open_folder(Path(folder), clock) as embedded:
        hall = embedded.hall
        players = {name: new_account(hall, name).player for name in NAMES}
        for (name, day), score in results.items():
            give_score(hall, players[name], day, score)
        for name in leavers:
            deletion.delete(hall, players[name].key)
        kept = {key: score for key, score in results.items() if key[0] not in leavers}

        for board in (Board(span, day) for span in ("daily", "week") for day in DAYS):
            expected = by_hand(kept, board)
            entries = list(every_entry(hall, board, limit))
            assert [(each.rank, each.score) for each in entries] == sorted(expected.values())
            assert {each.nickname: (each.rank, each.score) for each in entries} == expected
            for name, (rank, score) in expected.items():
                own = boards.standing(hall, board, players[name].key)
                assert (own.rank, own.score, own.players) == (rank, score, len(expected))
