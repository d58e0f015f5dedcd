"""What the DynamoDB store does beyond the contract."""

from collections import Counter
from contextlib import closing
from datetime import date
from itertools import pairwise

import pytest

from dicehall.accounts.records import Player
from dicehall.backends.aws import clients, histograms, items
from dicehall.backends.aws import store as store_module
from dicehall.backends.aws.store import CROWDED, DynamoStore
from dicehall.backends.aws.table import Table
from dicehall.daily.records import Scorecard
from dicehall.matches.records import HistoryEntry
from dicehall.services.rate_limits import RateWindow
from dicehall.store.boards import Board, Rescore, Row
from dicehall.store.interface import Conflict, Erase, StoreUnavailable
from tests.backends.aws.cloud import Cloud, Reply, administrator
from tests.backends.aws.faults import (
    at_call,
    conflict,
    refusal,
    short_pages,
    throttle,
    timeout_after,
)
from tests.backends.aws.stack import open_table
from tests.backends.aws.template import resources

WEEK = Board("week", date(2027, 3, 1))


@pytest.fixture
def cloud():
    with closing(Cloud()) as opened:
        yield opened


@pytest.fixture
def table():
    with open_table() as description:
        yield description["TableName"]


@pytest.fixture
def store(cloud, table):
    return DynamoStore(Table(cloud.connect("store", "dynamodb"), table))


@pytest.fixture
def rival(table):
    return DynamoStore(Table(administrator("dynamodb"), table))


def enter(store, player_id, score):
    card = Scorecard(key=player_id, scores={WEEK.day: score})
    store.commit(card, Rescore(WEEK, player_id, None, score))


@pytest.mark.parametrize("company", [[], [Player(key="p")]], ids=["alone", "with another"])
def test_a_write_that_timed_out_but_landed_is_no_conflict(cloud, store, company):
    with cloud.intercepted(at_call(0, timeout_after)):
        store.commit(RateWindow(key="a", used=1), *company)
    written = store.get(RateWindow, "a")
    with cloud.intercepted(at_call(0, timeout_after)):
        store.commit(Erase(written), *(each.changed(key="q") for each in company))
    assert (written.used, store.get(RateWindow, "a")) == (1, None)


def test_a_write_that_landed_and_was_overtaken_is_not_said_to_have_failed(cloud, store, rival):
    def overtaken(call, carry_out):
        carry_out(call)
        rival.commit(rival.get(RateWindow, "a").changed(used=2))
        return refusal(call, "InternalServerError", 500)

    with cloud.intercepted(at_call(0, overtaken)), pytest.raises(StoreUnavailable):
        store.commit(RateWindow(key="a", used=1))


def test_a_race_lost_after_a_throttle_is_a_plain_conflict(cloud, store, rival):
    rival.commit(RateWindow(key="a"))
    with cloud.intercepted(at_call(0, throttle)), pytest.raises(Conflict):
        store.commit(RateWindow(key="a"))


def test_colliding_transactions_move_to_other_shards_then_give_up(cloud, store):
    with cloud.intercepted(conflict), pytest.raises(StoreUnavailable, match="TransactionConflict"):
        enter(store, "a", 20)
    assert len(cloud.calls) == clients.TRIES
    assert len({call.writes[-1][1]["Key"]["pk"]["S"] for call in cloud.calls}) > 1


@pytest.mark.parametrize("company", [[], [Player(key="p")]], ids=["alone", "with another"])
def test_a_record_that_transactions_keep_holding_is_a_lost_race(cloud, store, rival, company):
    rival.commit(RateWindow(key="a"))
    changes = [*company, rival.get(RateWindow, "a").changed(used=1)]
    with cloud.intercepted(conflict), pytest.raises(Conflict):
        store.commit(*changes)
    with cloud.intercepted(at_call(0, conflict)):
        store.commit(*changes)


def test_a_write_that_may_have_landed_is_no_lost_race_though_its_record_is_held(cloud, store):
    store.commit(RateWindow(key="a"))
    change, faults = store.get(RateWindow, "a").changed(used=1), iter([timeout_after])
    with (
        cloud.intercepted(lambda *call: next(faults, conflict)(*call)),
        pytest.raises(StoreUnavailable),
    ):
        store.commit(change)


def test_no_try_begins_once_patience_has_run_out(cloud, store, monkeypatch):
    monkeypatch.setattr(clients, "RETRY_TIMEOUT", 0)
    with cloud.intercepted(throttle), pytest.raises(StoreUnavailable):
        store.get(Player, "p")
    assert len(cloud.calls) == 1


def test_a_lasting_refusal_is_not_retried_and_quotes_no_data(cloud, store):
    with (
        cloud.intercepted(lambda call, _: refusal(call, "ValidationException")),
        pytest.raises(StoreUnavailable, match=r"^table [\w-]+: ValidationException$") as raised,
    ):
        store.commit(Player(key="p", address="ana@example.com"))
    assert raised.value.__suppress_context__
    assert len(cloud.calls) == 1


def test_short_pages_and_unprocessed_keys_lose_nothing(cloud, store):
    rows = [Row(20 + n % 3, f"p{n}") for n in range(12)]
    for score, player_id in rows:
        enter(store, player_id, score)
    store.commit(*(HistoryEntry(key=f"p/{n}", match_id="m") for n in range(4)))
    with cloud.intercepted(short_pages):
        assert store.rows(WEEK, limit=11) == sorted(rows, reverse=True)[:11]
        assert store.histogram(WEEK) == {20: 4, 21: 4, 22: 4}
        assert len(store.get_many(Scorecard, [f"p{n}" for n in range(130)])) == 12
        assert [each.key for each in store.group(HistoryEntry, "p", limit=3)] == [
            "p/3",
            "p/2",
            "p/1",
        ]


def test_a_batch_that_never_moves_is_given_up(cloud, store):
    def stuck(call, _):
        return Reply(200, {"Responses": {}, "UnprocessedKeys": call.parameters["RequestItems"]})

    with cloud.intercepted(stuck), pytest.raises(StoreUnavailable):
        store.get_many(Player, ["p"])


def test_a_total_can_cross_between_the_low_and_high_shards(store):
    path = [None, 49, 98, 119, 120, 160, 200, 200, 160, 120, 119]
    for old, new in pairwise(path):
        card = store.get(Scorecard, "a") or Scorecard(key="a")
        store.commit(card.changed(scores={WEEK.day: new}), Rescore(WEEK, "a", old, new))
        assert (store.rows(WEEK, limit=9), store.histogram(WEEK)) == ([Row(new, "a")], {new: 1})


@pytest.mark.parametrize(("others", "lags"), [(CROWDED - 1, False), (CROWDED, True)])
def test_only_a_crowded_histogram_lags_and_by_two_seconds(store, table, monkeypatch, others, lags):
    shard = histograms.shard_keys(WEEK)[0] | {f"{30:x}": {"N": str(others)}}
    administrator("dynamodb").put_item(TableName=table, Item=shard)

    def histogram_at(seconds):
        monkeypatch.setattr(store_module, "monotonic", lambda: seconds)
        return store.histogram(WEEK)

    histogram_at(0).clear()
    enter(store, "a", 40)
    assert histogram_at(1.9) == Counter({30: others, 40: 0 if lags else 1})
    assert histogram_at(2) == {30: others, 40: 1}


def test_what_expires_carries_the_tables_ttl(store, table):
    [properties] = resources("AWS::DynamoDB::Table").values()
    ttl = properties["TimeToLiveSpecification"]["AttributeName"]
    store.commit(RateWindow(key="a", expires_at=77), Player(key="p"), Rescore(WEEK, "p", None, 20))
    found = administrator("dynamodb").scan(TableName=table)["Items"]
    assert {item["pk"]["S"].partition("#")[0]: item.get(ttl) for item in found} == {
        "allowance": {"N": "77"},
        "player": None,
        "rows": {"N": str(WEEK.expires_at)},
        "counts": {"N": str(WEEK.expires_at)},
    }


def test_a_boards_items_have_its_own_digits_and_lifetime():
    def written(board):
        row = items.row_item(board, Row(49, "a"))
        counts = histograms.update(Rescore(board, "a", None, 49), 0)
        return row["pk"]["S"], row["sk"]["S"], "ttl" in row, "ttl" in counts["UpdateExpression"]

    rating = Board("rating", scores=range(3000))
    assert written(WEEK) == ("rows#week:2027-03-01#3", "049#a", True, True)
    assert written(rating) == ("rows#rating#3", "0049#a", False, False)
