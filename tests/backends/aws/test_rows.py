"""Weekly rows are written outside a finish's transaction. These are the corners of that."""

from datetime import timedelta

import pytest

from dicehall.accounts import bars
from dicehall.backends.aws import items
from dicehall.core.days import WEEK_DAYS
from dicehall.daily.records import Scorecard
from dicehall.store.boards import Board, Row
from dicehall.store.interface import StoreUnavailable
from tests.backends.aws.cloud import Reply, administrator, faithfully
from tests.backends.aws.faults import on
from tests.backends.aws.steps import stored
from tests.support.players import give_score, new_account


@pytest.fixture
def regular(backend, clock):
    player = new_account(backend.hall, "Ana").player
    give_score(backend.hall, player, clock.day - timedelta(days=1), 30)
    return player


def preceded_by(cloud, action):
    def intercept(call, carry_out):
        with cloud.intercepted(faithfully):
            action()
        return carry_out(call)

    return intercept


def test_a_finish_leaves_one_row_on_each_board(backend, clock, regular):
    give_score(backend.hall, regular, clock.day, 20)
    assert len(stored(backend, "rows")) == 2 + 1 + WEEK_DAYS


def test_a_player_who_finishes_while_a_page_is_read_stays_on_it(backend, clock, regular):
    finishing = preceded_by(backend.cloud, lambda: give_score(backend.hall, regular, clock.day, 20))
    with backend.cloud.intercepted(on("BatchGetItem", finishing)):
        rows = backend.hall.store.rows(Board("week", clock.day), limit=9)
    assert rows == [Row(50, regular.key)]


@pytest.mark.parametrize("time", ["2027-03-01T23:59:50", "2027-03-02T00:05:00"])
def test_a_slow_finish_cannot_delete_a_total_that_has_come_back(backend, clock, regular, time):
    hall, day = backend.hall, clock.day
    clock.set(time)

    def intercept(call, carry_out):
        reply = carry_out(call)
        if call.operation == "TransactWriteItems":
            with backend.cloud.intercepted(faithfully):
                clock.advance(seconds=20)
                bars.bar(hall, regular.key)
                bars.readmit(hall, regular.key)
                give_score(hall, regular, clock.day, 30)
        return reply

    with backend.cloud.intercepted(intercept):
        give_score(hall, regular, day, 20)
    assert hall.store.rows(Board("week", clock.day), limit=9) == [Row(30, regular.key)]


def test_a_damaged_card_leaves_its_row_standing(backend, clock, regular):
    damaged = items.record_key(Scorecard, regular.key) | {"body": {"S": "{"}}
    administrator("dynamodb").put_item(TableName=backend.stack.values["Table"], Item=damaged)
    assert backend.hall.store.rows(Board("week", clock.day), limit=9) == [Row(30, regular.key)]


def test_nothing_is_committed_unless_its_rows_are_there(backend, clock, regular):
    def stuck(call, _):
        return Reply(200, {"UnprocessedItems": call.parameters["RequestItems"]})

    with backend.cloud.intercepted(on("BatchWriteItem", stuck)), pytest.raises(StoreUnavailable):
        give_score(backend.hall, regular, clock.day, 20)
    assert clock.day not in backend.hall.store.get(Scorecard, regular.key).scores
