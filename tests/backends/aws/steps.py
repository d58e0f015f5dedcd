"""The requests that faults are aimed at.

Each step is a generator. It sets the scene and yields the request as a function. It is then sent
the last answer, and checks that the request counted exactly once.
"""

from collections import Counter
from datetime import timedelta
from functools import partial

import pytest

from dicehall.ratings.records import RATING_BOARD
from dicehall.store.boards import Board, Row
from tests.backends.aws.cloud import administrator
from tests.support.clubs import Member
from tests.support.mail import code_in
from tests.support.online import Table, drop, enter, give_rating, pair
from tests.support.people import Person, ok, refused
from tests.support.players import give_score, new_account

EMAIL = "ana@example.com"


def stored(backend, collection):
    found = administrator("dynamodb").scan(TableName=backend.stack.values["Table"])["Items"]
    return [item for item in found if item["pk"]["S"].startswith(f"{collection}#")]


def signed_in(backend, clock, nickname):
    person, account = Person(backend, clock), new_account(backend.hall, nickname)
    person.http.cookies["__Host-dicehall"] = account.cookie.token
    return person, account.player


def asking_for_a_code(backend, clock):
    ana = Person(backend, clock)
    answer = yield partial(ana.post, "/auth/code", {"email": EMAIL})
    body = {"request": ok(answer, 202)["request"], "code": code_in(backend.mails()[-1])}
    ok(ana.post("/auth/session", body))


def signing_in_with_a_match(backend, clock):
    ana = Person(backend, clock).as_guest("Ana")
    match_id = ana.open_match()
    answer = yield partial(ana.post, "/auth/session", ana.ask_for_code(EMAIL))
    if answer.status_code != 200:  # The code was spent, and the answer with the cookie was lost.
        refused(answer, 401, "bad_code")
        ana.sign_in(EMAIL)
    backend.upkeep()
    assert sum(EMAIL in item["body"]["S"] for item in stored(backend, "player")) == 1
    assert not ok(ana.get("/me"))["guest"]
    assert [(each["id"], each["you"]) for each in ok(ana.get("/me/matches"))["matches"]] == [
        (match_id, 0)
    ]


def renaming(backend, clock):
    ana, _ = signed_in(backend, clock, "Ana")
    answer = yield partial(ana.rename, "Anita")
    assert ok(answer)["nickname"] == ok(ana.get("/me"))["nickname"] == "Anita"
    assert len(stored(backend, "nickname")) == 1


def starting(backend, clock):
    ana, _ = signed_in(backend, clock, "Ana")
    answer = yield ana.start
    assert answer.json() == ok(ana.get(f"/daily/{clock.day}/attempt"))
    assert len(answer.json()["throws"]) == 1
    assert len(stored(backend, "attempt")) == len(stored(backend, "deal")) == 1


def throwing(backend, clock):
    ana, _ = signed_in(backend, clock, "Ana")
    ok(ana.start(), 201)
    answer = yield partial(ana.throw, [[0]])
    assert ok(answer) == ok(ana.get(f"/daily/{clock.day}/attempt"))
    assert (answer.json()["holds"], len(answer.json()["throws"])) == ([[0]], 2)


def finishing(backend, clock):
    ana, player = signed_in(backend, clock, "Ana")
    rival = new_account(backend.hall, "Bo").player
    give_score(backend.hall, player, clock.day - timedelta(days=1), 49)
    give_score(backend.hall, rival, clock.day, 50)  # More than a day can score.
    ok(ana.start(), 201)
    answer = yield partial(ana.throw, [], bank=True)
    score = ok(answer)["score"]
    assert len(stored(backend, "attempt")) == 1
    for span, total, rank in ("daily", score, 2), ("week", 49 + score, 1):
        standing = ok(ana.get(f"/boards/{span}/{clock.day}/me"))
        assert (standing["rank"], standing["score"], standing["players"]) == (rank, total, 2)
        board, store = Board(span, clock.day), backend.hall.store
        assert sorted(store.rows(board, limit=9)) == sorted(
            [Row(total, player.key), Row(50, rival.key)]
        )
        assert store.histogram(board) == Counter([total, 50])


def joining(backend, clock):
    (ana, _), (bo, _) = signed_in(backend, clock, "Ana"), signed_in(backend, clock, "Bo")
    match_id = ana.open_match(kind="live")
    answer = yield partial(bo.act, match_id, "join")
    assert ok(answer)["you"] == 1
    assert [seat["nickname"] for seat in ana.match(match_id)["seats"]] == ["Ana", "Bo"]
    assert len(stored(backend, "seating")) == 2


def dropping_a_die(backend, clock):
    (ana, _), (bo, _) = signed_in(backend, clock, "Ana"), signed_in(backend, clock, "Bo")
    match_id = ana.open_match("knucklebones", "live")
    die = ok(bo.act(match_id, "join"))["table"]["die"]
    answer = yield partial(ana.move, match_id, drops=[2])
    table = bo.match(match_id)["table"]
    assert ok(answer)["table"] == table
    assert (table["drops"], table["dice"]) == ([2], [die])


def pairing(backend, clock):
    (ana, _), (bo, _) = signed_in(backend, clock, "Ana"), signed_in(backend, clock, "Bo")
    enter(ana)
    answer = yield partial(bo.post, "/queue")
    assert ok(answer) == enter(ana) == enter(bo)
    table = Table(answer.json()["match"], ana, bo)
    assert [seat["rating"] for seat in table.view()["seats"]] == [1500, 1500]
    assert (len(stored(backend, "match")), len(stored(backend, "seating"))) == (1, 2)


def _rated_table(backend, clock):
    people = [signed_in(backend, clock, name) for name in ("Ana", "Bo")]
    for _, player in people:
        give_rating(backend.hall, player.key, 1700, matches=20)
    table = pair(*(person for person, _ in people))
    drop(table, times=2)
    return table


def _check_rated_once(backend, table):
    ratings = [ok(person.get("/me/rating")) for person in table.seats]
    assert [each["matches"] for each in ratings] == [21, 21]
    seat = table.view()["seats"][0]
    weight = seat["stake"] / 50
    assert ratings[0]["rating"] == seat["rating_after"]
    assert seat["rating_change"] == pytest.approx((1000 - 1700) * weight / (21 + weight), abs=1)
    assert table.view()["running_score"] == {"wins": [0, 1], "draws": 0}
    board = backend.hall.store.histogram(RATING_BOARD)
    assert board == Counter(each["rating"] for each in ratings)


def resigning_a_rated_match(backend, clock):
    table = _rated_table(backend, clock)
    answer = yield partial(table.seats[0].act, table.id, "resign")
    assert ok(answer)["seats"][0]["rating_change"] < 0
    _check_rated_once(backend, table)


def reading_a_loss_on_time(backend, clock):
    table = _rated_table(backend, clock)
    clock.advance(minutes=1)
    answer = yield partial(table.seats[1].get, f"/matches/{table.id}")
    assert ok(answer)["timed_out"] == 0
    _check_rated_once(backend, table)


def deleting_an_account(backend, clock):
    ana, player = signed_in(backend, clock, "Ana")
    give_score(backend.hall, player, clock.day, 30)
    yield partial(ana.request, "DELETE", "/me")
    backend.upkeep()
    refused(ana.get("/me"), 401, "signed_out")
    assert ok(ana.get(f"/boards/week/{clock.day}"))["players"] == 0
    assert not any(stored(backend, each) for each in ("player", "nickname", "rows", "job"))


def joining_a_club(backend, clock):
    ana, bo = Member(backend, clock, "Ana"), Member(backend, clock, "Bo")
    club = ana.found()
    clock.advance(weeks=1)  # So the join must seal a week first.
    ok(bo.get("/me"))  # Renews the sign-in, whose write would otherwise take the fault.
    answer = yield partial(bo.join, club)
    assert [each["nickname"] for each in ok(answer)["members"]] == ["Ana", "Bo"]
    assert bo.club_names() == [club["name"]]
    assert [row["nickname"] for row in bo.week(club)["dice"]] == ["Ana"]
    assert len(stored(backend, "seal")) == len(stored(backend, "job")) == 1


STEPS = [
    asking_for_a_code,
    signing_in_with_a_match,
    renaming,
    starting,
    throwing,
    finishing,
    joining,
    dropping_a_die,
    pairing,
    resigning_a_rated_match,
    reading_a_loss_on_time,
    deleting_an_account,
    joining_a_club,
]
