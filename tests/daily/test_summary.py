"""The one answer that shows both boards, and the rows that a finished attempt names."""

from datetime import timedelta

from dicehall.accounts import bars
from dicehall.daily import board_routes as routes
from tests.support.people import ok, refused
from tests.support.players import give_score, new_account

SUMMARY = "/boards/summary/2027-03-01"


def test_the_summary_says_what_the_boards_own_routes_do(backend, person, clock):
    for number in range(12):
        player = new_account(backend.hall, f"Player {number}").player
        give_score(backend.hall, player, clock.day - timedelta(days=number % 2), 20 + number // 4)
    reader = person()
    summary = ok(reader.get(SUMMARY))
    for span, players in ("daily", 6), ("week", 12):
        board = f"/boards/{span}/{clock.day}"
        counts = [[*each.values()] for each in ok(reader.get(f"{board}/spread"))["scores"]]
        assert summary[span] == ok(reader.get(f"{board}?limit=10")) | {"counts": counts}
        assert summary[span]["players"] == players


def put_asking_for_rows(person, *, bank):
    path = f"/daily/{person.clock.day}/attempt?rows=true"
    return ok(person.request("PUT", path, {"holds": [[0]], "bank": bank}))


def test_a_finish_names_the_players_rows_if_asked_and_again_if_repeated(ana, clock):
    earlier = ana.finish()
    assert "rows" not in earlier
    clock.advance(days=1)
    ana.start()
    assert "rows" not in put_asking_for_rows(ana, bank=False)
    finished = put_asking_for_rows(ana, bank=True)
    for span, total in ("daily", finished["score"]), ("week", earlier["score"] + finished["score"]):
        tag = ok(ana.get(f"/boards/{span}/{clock.day}/me"))["tag"]
        assert finished["rows"][span] == {"score": total, "tag": tag}
    assert put_asking_for_rows(ana, bank=True) == finished


def test_a_barred_accounts_finish_names_no_row(backend, ana):
    bars.bar(backend.hall, ana.id)
    ana.start()
    assert "rows" not in put_asking_for_rows(ana, bank=True)


def test_only_a_crowded_summary_is_kept_by_caches(ana, monkeypatch):
    monkeypatch.setattr(routes, "CROWD", 1)
    assert ana.get(SUMMARY).headers["cache-control"] == "public, max-age=0"
    ana.finish()
    assert ana.get(SUMMARY).headers["cache-control"] == "public, max-age=30"


def test_a_day_without_boards_has_no_summary(person):
    for day in "2027-03-02", "2027-01-01":
        refused(person().get(f"/boards/summary/{day}"), 404, "not_found")
    refused(person().get("/boards/summary/today"), 422, "invalid")
