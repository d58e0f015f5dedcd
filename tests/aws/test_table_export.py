"""A table as the first release wrote it, in the format of DynamoDB's export to S3."""

import json
from collections import Counter
from pathlib import Path

import pytest

from dicehall.rules.days import parse_day
from dicehall.storage.boards import Board
from tests.aws.cloud import administrator
from tests.aws.steps import stored
from tests.promises.stores import record_kinds
from tests.support.compatibility import losses
from tests.support.people import ok

FIXTURE = Path(__file__).parents[1] / "fixtures" / "table-v1"
FACTS = json.loads((FIXTURE / "facts.json").read_bytes())
ITEMS = [json.loads(line)["Item"] for line in (FIXTURE / "items.jsonl").read_bytes().splitlines()]


@pytest.fixture
def ana(backend, person, clock):
    clock.set(FACTS["now"])
    for item in ITEMS:
        administrator("dynamodb").put_item(TableName=backend.stack.values["Table"], Item=item)
    administrator("secretsmanager").put_secret_value(
        SecretId=backend.stack.values["HashSecret"], SecretString=FACTS["secret"]
    )
    signed_in = person()
    signed_in.http.cookies["__Host-dicehall"] = FACTS["token"]
    return signed_in


def test_every_item_opens_whole(backend, ana):
    store, kinds = backend.hall.store, record_kinds()
    rows = Counter()
    for item in ITEMS:
        collection, _, rest = item["pk"]["S"].partition("#")
        if collection in ("rows", "counts"):
            rows[rest.partition("#")[0]] += collection == "rows"
            continue
        then = json.loads(item["body"]["S"])
        record = store.get(kinds[collection], then["key"])
        assert list(losses(then, json.loads(record.encode()))) == []
    for name, players in rows.items():
        span, day = name.split(":")
        board = Board(span, parse_day(day))
        scores = [row.score for row in store.rows(board, limit=99)]
        assert (len(scores), Counter(scores)) == (players, store.histogram(board))


def test_players_see_what_they_saw(ana):
    for path, then in FACTS["answers"].items():
        assert list(losses(then, ok(ana.get(path)), path)) == []


def test_play_carries_on(backend, ana, person):
    before = FACTS["answers"]
    assert ok(person().post("/auth/session", FACTS["code"]))["id"] == before["/me"]["id"]
    ok(ana.move(FACTS["knucklebones"], drops=[0, 2, 1]))
    score = ok(ana.throw([[1, 2]], bank=True))["score"]
    backend.upkeep()  # A deleted account was still to be taken off the boards.
    total = before["/boards/week/2027-03-02/me"]["score"] + score
    alone = {"players": 1, "entries": [{"rank": 1, "nickname": "Ana", "score": total}]}
    assert list(losses(alone, ok(ana.get("/boards/week/2027-03-02")))) == []
    assert stored(backend, "chore") == []
