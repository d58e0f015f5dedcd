from functools import partial

import pytest

from dicehall.accounts import bars, moderation
from dicehall.accounts.avatars import AVATARS
from dicehall.accounts.records import Player
from dicehall.services.policy import Policy
from tests.support.people import ok, refused
from tests.support.races import at_once

BOARD = "/boards/daily/2027-03-01"


def nicknames(who, path=BOARD):
    return [entry["nickname"] for entry in ok(who.get(path))["entries"]]


def test_a_rename_shows_on_the_boards_as_typed(ana):
    ana.finish()
    for nickname in "Zoë", "李雷", "O'Neil", "<b>hi</b>":
        assert ok(ana.rename(nickname))["nickname"] == nickname
        assert nicknames(ana) == [nickname]
    assert "at least 2" in refused(ana.rename("x"), 422, "invalid")["detail"]


def test_a_nickname_belongs_to_one_account_until_it_is_given_up(ana, bo, person):
    cy = person().sign_in("cy@example.com")
    refused(cy.rename("ANA"), 409, "nickname_taken")
    ok(bo.rename("Ana"))
    ok(ana.rename("aNa"))
    ok(ana.rename("Annie"))
    ok(cy.rename("ANA"))


def test_of_accounts_racing_for_a_nickname_one_gets_it(person):
    rivals = [person().sign_in(f"p{n}@example.com") for n in range(3)]
    answers = at_once(*(partial(each.rename, "Ace") for each in rivals))
    assert sorted(each.status_code for each in answers) == [200, 409, 409]


@pytest.mark.parametrize("policy", [Policy(forbidden_nicknames=("admin",), contact="Write to us")])
def test_the_operators_settings_apply(ana, person):
    refused(ana.rename("Admin"), 422, "nickname_forbidden")
    refused(person().post("/auth/guest", {"nickname": "ADMIN"}), 422, "nickname_forbidden")
    assert ok(person().get("/site")) == {
        "contact": "Write to us",
        "email_domains": [],
        "avatars": list(AVATARS),
    }


def test_deleting_an_account_erases_it_everywhere(backend, ana, bo, person):
    phone = person().sign_in("ana@example.com")
    ana.finish()
    match_id = ana.open_match()
    bo.act(match_id, "join")
    ok(ana.request("DELETE", "/me"), 204)

    refused(phone.get("/me"), 401, "signed_out")
    assert backend.hall.store.get(Player, ana.id) is None
    for span in "daily", "week":
        assert ok(bo.get(f"/boards/{span}/2027-03-01")) == {
            "players": 0,
            "entries": [],
            "next": None,
        }
    assert [seat["nickname"] for seat in bo.match(match_id)["seats"]] == [None, "Bo"]
    person().sign_in("other@example.com", "Ana")


def test_signing_up_again_earns_no_second_attempt_that_day(ana, clock):
    ana.start()
    for _ in range(2):
        first_id = ana.id
        ok(ana.request("DELETE", "/me"), 204)
        assert ana.sign_in("ana@example.com", "Ana").id != first_id
        assert ok(ana.get("/daily/overview"))["spent"]
        refused(ana.start(), 409, "finished")
    clock.advance(days=1)
    assert not ok(ana.get("/daily/overview"))["spent"]
    ok(ana.start(), 201)


def test_someone_who_had_not_played_can_sign_up_again_and_play(ana):
    ok(ana.request("DELETE", "/me"), 204)
    ok(ana.sign_in("ana@example.com", "Ana").start(), 201)


def test_the_overview_tells_a_deleted_account_from_a_lapsed_sign_in(ana, person, clock):
    def told(who):
        overview = ok(who.get("/daily/overview"))
        return overview["player"] is not None, overview["deleted"]

    clock.advance(days=31)
    phone = person().sign_in("ana@example.com")
    assert [told(person()), told(ana), told(phone)] == [
        (False, False),
        (False, False),
        (True, False),
    ]
    ok(person().sign_in("ana@example.com").request("DELETE", "/me"), 204)
    assert told(phone) == (False, True)


def test_the_overview_gives_an_account_its_own_address(bo, person):
    def told(who):
        overview = ok(who.get("/daily/overview"))
        return overview["email"], overview["mailbox"]

    assert told(person().sign_in("A.na+x@gmail.com")) == ("A.na+x@gmail.com", "ana@gmail.com")
    assert told(bo) == told(person()) == (None, None)


def test_a_guest_can_be_deleted(bo):
    ok(bo.request("DELETE", "/me"), 204)
    refused(bo.get("/me"), 401, "signed_out")


def test_an_operator_resets_a_nickname(backend, ana, bo):
    hall = backend.hall
    ana.finish()
    match_id = bo.open_match()
    moderation.reset_nickname(hall, moderation.find_player(hall, " ANA "))
    moderation.reset_nickname(hall, moderation.find_player(hall, "bo", match_id))
    assert nicknames(ana) == [None]
    assert ana.match(match_id)["seats"][0]["nickname"] is None
    refused(ana.start(), 409, "nickname_needed")
    refused(ana.act(match_id, "join"), 409, "nickname_needed")


def test_a_barred_account_plays_on_but_stays_off_the_boards(backend, ana, clock):
    ana.finish()
    bars.bar(backend.hall, ana.id)
    clock.advance(days=1)
    assert ana.finish()["finished"]
    assert nicknames(ana) == nicknames(ana, "/boards/week/2027-03-02") == []
    refused(ana.get(f"{BOARD}/me"), 404, "not_found")

    bars.readmit(backend.hall, ana.id)
    clock.advance(days=1)
    score = ana.finish()["score"]
    standing = ok(ana.get("/boards/week/2027-03-03/me"))
    assert (standing["rank"], standing["score"], standing["players"]) == (1, score, 1)
