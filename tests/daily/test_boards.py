from datetime import timedelta
from unittest.mock import ANY

from tests.support.people import ok, refused
from tests.support.players import give_score, new_account

BOARD = "/boards/daily/2027-03-01"


def test_equal_scores_share_a_rank_across_pages(backend, person, clock):
    for name, score in ("Ana", 40), ("Bo", 30), ("Cy", 30), ("Di", 20):
        give_score(backend.hall, new_account(backend.hall, name).player, clock.day, score)
    reader = person()
    first = ok(reader.get(f"{BOARD}?limit=2"))
    last = ok(reader.get(BOARD, params={"limit": 2, "cursor": first["next"]}))
    entries = first["entries"] + last["entries"]
    assert [(each["rank"], each["score"]) for each in entries] == [
        (1, 40),
        (2, 30),
        (2, 30),
        (4, 20),
    ]
    assert sorted(each["nickname"] for each in entries) == ["Ana", "Bo", "Cy", "Di"]
    assert (last["players"], last["next"]) == (4, None)
    counts = [
        (each["score"], each["players"]) for each in ok(reader.get(f"{BOARD}/spread"))["scores"]
    ]
    assert counts == [(20, 1), (30, 2), (40, 1)]


def test_the_week_adds_a_day_and_the_six_before(backend, ana, clock):
    cy = new_account(backend.hall, "Cy").player
    for ago in 7, 6, 1:
        give_score(backend.hall, cy, clock.day - timedelta(days=ago), 49)
    score = ana.finish()["score"]
    assert ok(ana.get("/boards/week/2027-03-01"))["entries"] == [
        {"rank": 1, "nickname": "Cy", "avatar": None, "score": 98, "tag": ANY},
        {"rank": 2, "nickname": "Ana", "avatar": None, "score": score, "tag": ANY},
    ]
    own = {"score": score, "tag": ANY}
    assert ok(ana.get("/boards/week/2027-03-01/me")) == own | {"rank": 2, "players": 2}
    assert ok(ana.get(f"{BOARD}/me")) == own | {"rank": 1, "players": 1}


def test_a_tag_finds_ones_own_row_whoever_has_the_nickname(ana, person):
    ana.finish()
    tag = ok(ana.get(f"{BOARD}/me"))["tag"]
    ok(ana.rename("Annie"))
    person().sign_in("cy@example.com", "Ana").finish()
    entries = ok(person().get(BOARD))["entries"]
    assert [each["nickname"] for each in entries if each["tag"] == tag] == ["Annie"]


def test_a_tag_gives_away_no_id_and_follows_nobody_to_another_board(ana, clock):
    ana.finish()
    clock.advance(days=1)
    ana.finish()
    pages = [ana.get(f"/boards/{span}/2027-03-0{n}") for span in ("daily", "week") for n in (1, 2)]
    assert len({ok(page)["entries"][0]["tag"] for page in pages}) == 4
    assert not any(ana.id in page.text for page in pages)


def test_an_unfinished_attempt_is_on_no_board(ana):
    ana.start()
    assert ok(ana.get(BOARD)) == {"players": 0, "entries": [], "next": None}
    refused(ana.get(f"{BOARD}/me"), 404, "not_found")


def test_only_answers_that_are_alike_for_everyone_may_be_cached(ana, clock):
    ana.finish()
    clock.advance(days=2)
    public = ana.get(BOARD)
    assert public.headers["cache-control"] == "public, max-age=2"
    assert "set-cookie" not in public.headers
    for path in (
        f"{BOARD}/me",
        "/me",
        "/daily",
        "/boards/daily/2031-01-01",
        "/daily/2027-03-03/proof",
    ):
        assert ana.get(path).headers["cache-control"] == "no-store"


def test_boards_refuse_what_they_cannot_show(person):
    reader = person()
    for day in "2027-03-02", "9999-12-31", "0001-01-01":
        refused(reader.get(f"/boards/week/{day}"), 404, "not_found")
    for query in "limit=101", "limit=0", "limit=x", "cursor=nonsense":
        refused(reader.get(f"{BOARD}?{query}"), 422, "invalid")
    refused(reader.get(f"{BOARD}/me"), 401, "signed_out")
    ok(reader.get(f"{BOARD}?limit=100&cursor="))
