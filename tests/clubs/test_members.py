from collections import Counter
from functools import partial

import pytest

from dicehall.accounts import moderation
from dicehall.accounts.records import Player
from dicehall.clubs import editing
from dicehall.clubs.records import Club
from dicehall.services.policy import Policy
from dicehall.services.rate_limits import RateWindow
from tests.clubs.support import fill, found_many, what_is_left
from tests.support.people import ok, refused
from tests.support.races import at_once


def owners_requests(club, member):
    path = f"/clubs/{club['id']}"
    return [
        ("PATCH", path, {"name": "Mine"}),
        ("DELETE", path),
        ("POST", f"{path}/invitation", {}),
        ("DELETE", f"{path}/members/{member.id}"),
    ]


def members_requests(club):
    return [("GET", f"/clubs/{club['id']}{end}") for end in ("", "/weeks", "/weeks/2027-03-01")]


def test_a_club_is_founded_and_joined_by_its_invitation(ana, bo, person, clock):
    clock.advance(days=3)
    club = ana.found("  The office ")
    assert club == {
        "id": club["id"],
        "name": "The office",
        "invitation": club["invitation"],
        "owner": ana.id,
        "first_week": "2027-03-01",
        "members": [{"id": ana.id, "nickname": "Ana", "avatar": None}],
    }
    for visitor in person(), bo:
        preview = ok(visitor.get(f"/invitations/{club['invitation']}"))
        assert preview == {"name": "The office", "members": 1}
    assert ok(bo.get("/daily/overview"))["clubs"] == 0

    joined = ok(bo.join(club))
    assert [each["nickname"] for each in joined["members"]] == ["Ana", "Bo"]
    assert ok(bo.join(club)) == ana.club(club) == joined
    assert ok(bo.get("/me/clubs")) == {"clubs": [{"id": club["id"], "name": "The office"}]}
    assert ok(bo.get("/daily/overview"))["clubs"] == 1
    for request in members_requests(club):
        assert "example.com" not in bo.request(*request).text


def test_each_caller_is_refused_what_is_not_theirs(backend, club, ana, bo, cy, person):
    inside = members_requests(club) + owners_requests(club, ana)
    for request in inside:
        refused(cy.request(*request), 404, "not_found")
    for request in owners_requests(club, ana):
        refused(bo.request(*request), 403, "not_owner")
    refused(ana.remove(club, cy), 404, "not_found")
    refused(cy.leave(club), 404, "not_found")
    assert ana.club(club) == club

    guest = person().as_guest("Di")
    moderation.reset_nickname(backend.hall, bo.id)
    joining = ("POST", f"/invitations/{club['invitation']}/join", {})
    for request in *inside, joining, ("POST", "/clubs", {"name": "Ours"}), ("GET", "/me/clubs"):
        refused(person().request(*request), 401, "signed_out")
        refused(guest.request(*request), 403, "account_needed")
        refused(bo.request(*request), 409, "nickname_needed")


@pytest.mark.parametrize("policy", [Policy(forbidden_nicknames=("*rude*",))])
def test_a_name_follows_the_rules_for_nicknames_but_may_be_longer(ana):
    club = ana.found()
    rename = partial(ana.request, "PATCH", f"/clubs/{club['id']}")
    for name in "x" * 40, "🎲" * 40, "<b>'; DROP TABLE--", "The office":
        assert ok(rename({"name": name}))["name"] == ana.club(club)["name"] == name
    for send in rename, partial(ana.post, "/clubs"):
        for name in "x", "x" * 41, "   ", "a\nb", "a\u202eb", 7:
            refused(send({"name": name}), 422, "invalid")
        problem = refused(send({"name": "So RUDE"}), 422, "nickname_forbidden")
        assert "club name" in problem["detail"]
    ana.found("The office")
    assert ana.club_names() == ["The office"] * 2


def test_an_invitation_says_why_it_fails(club, ana, bo, cy):
    def reason(response):
        return refused(response, 404, "not_found")["reason"]

    for wrong in "A" * 17, club["invitation"][:-1], club["id"], "é" * 900:
        assert reason(cy.get(f"/invitations/{wrong}")) == "unknown"
        assert reason(cy.join({"invitation": wrong})) == "unknown"

    renewed = ok(ana.post(f"/clubs/{club['id']}/invitation"))
    assert reason(cy.get(f"/invitations/{club['invitation']}")) == "replaced"
    assert reason(cy.join(club)) == "replaced"
    ok(bo.leave(club), 204)
    ok(bo.join(renewed))


def test_a_removal_replaces_the_invitation(club, ana, bo, member):
    ok(ana.remove(club, bo), 204)
    assert refused(member("Bo again").join(club), 404, "not_found")["reason"] == "replaced"
    assert refused(bo.join(club), 404, "not_found")["reason"] == "removed"
    assert bo.club_names() == []

    renewed = ana.club(club)
    refused(ana.remove(club, bo), 404, "not_found")
    ok(bo.join(renewed))
    ok(bo.leave(club), 204)
    assert ana.club(club) == renewed
    assert refused(bo.join(club), 404, "not_found")["reason"] == "replaced"


def test_one_whom_the_last_release_removed_stays_out_until_a_new_invitation(backend, club, ana, cy):
    store = backend.hall.store
    store.commit(store.get(Club, club["id"]).changed(removed=(cy.id,)))
    assert refused(cy.join(club), 404, "not_found")["reason"] == "removed"
    ok(cy.join(ok(ana.post(f"/clubs/{club['id']}/invitation"))))


def test_a_club_remembers_only_its_latest_removals(backend, club, ana, bo, cy, monkeypatch):
    monkeypatch.setattr(editing, "MOST_OUSTED", 1)
    ok(cy.join(club))
    for each in bo, cy:
        ok(ana.remove(club, each), 204)
    assert backend.hall.store.get(Club, club["id"]).ousted == (cy.id,)


def test_a_founding_with_an_id_is_safe_to_repeat(ana, bo):
    body = {"name": "The office", "id": "6f1c2e0a-93b4-4c57-8d21-0b7e5a4f9c33"}
    found_many(ana, 9)
    founding = partial(ana.post, "/clubs", body)
    club, twin = (ok(each, 201) for each in at_once(founding, founding))
    assert club == twin == ok(founding(), 201)
    assert ana.club_names().count("The office") == 1
    assert ok(bo.post("/clubs", body), 201)["id"] != club["id"]

    ok(bo.join(club))
    ok(ana.leave(club), 204)
    assert bo.club(club)["invitation"] not in str(refused(founding(), 409, "stale"))
    for wrong in "", "a/b", "x" * 65, 7:
        refused(ana.post("/clubs", body | {"id": wrong}), 422, "invalid")


def test_the_longest_standing_member_takes_over_and_the_last_erases_it(
    backend, club, ana, bo, cy, clock
):
    ok(cy.join(club))
    clock.advance(weeks=2)
    ok(ana.leave(club), 204)
    assert ok(ana.join(club))["owner"] == bo.id
    ok(bo.request("DELETE", "/me"), 204)
    assert [each["nickname"] for each in ana.club(club)["members"]] == ["Cy", "Ana"]
    assert ana.club(club)["owner"] == cy.id
    ok(cy.leave(club), 204)
    assert len(what_is_left(backend.hall.store, club)) == 5
    ok(ana.leave(club), 204)
    assert what_is_left(backend.hall.store, club) == []
    assert ok(ana.get("/daily/overview"))["clubs"] == 0


def test_a_full_club_is_deleted_for_all_its_members(backend, club, ana, bo):
    store = backend.hall.store
    others = fill(backend.hall, club, 100)
    ok(ana.request("DELETE", f"/clubs/{club['id']}"), 204)
    refused(bo.get(f"/clubs/{club['id']}"), 404, "not_found")
    assert what_is_left(store, club) == []
    players = store.get_many(Player, [ana.id, bo.id, *(each.key for each in others)])
    assert Counter(each.clubs for each in players.values()) == {(): 100}


@pytest.mark.prove
def test_an_account_in_ten_clubs_is_deleted_with_them(backend, ana):
    clubs = found_many(ana, 10)
    ok(ana.request("DELETE", "/me"), 204)
    assert not any(what_is_left(backend.hall.store, club) for club in clubs)


def test_racing_joins_never_pass_a_hundred_members(backend, ana, member):
    club = ana.found()
    fill(backend.hall, club, 98)
    joiners = [member(f"Joiner {each}") for each in range(5)]
    answers = at_once(*(partial(each.join, club) for each in joiners))
    assert sorted(each.status_code for each in answers) == [200, 200, 409, 409, 409]
    for joiner, answer in zip(joiners, answers, strict=True):
        assert len(joiner.player.clubs) == (answer.status_code == 200)
        assert answer.json().get("code", "full") == "full"
    assert len(ok(ana.join(club))["members"]) == 100


def test_racing_joins_and_foundings_never_pass_ten_clubs(backend, ana, bo):
    found_many(ana, 8)
    clubs = found_many(bo, 3)
    founding = partial(ana.post, "/clubs", {"name": "One more"})
    answers = at_once(founding, founding, *(partial(ana.join, club) for club in clubs))
    codes = Counter(each.json().get("code") for each in answers)
    assert codes == {None: 2, "too_many_clubs": 3}
    assert len(ana.club_names()) == 10
    for club in clubs:
        listed = ana.id in backend.hall.store.get(Club, club["id"]).members
        assert listed == (club["id"] in ana.player.clubs)


def test_a_join_that_races_the_accounts_deletion_leaves_no_member_behind(ana, bo):
    club = ana.found()
    at_once(partial(bo.join, club), partial(bo.request, "DELETE", "/me"))
    assert (bo.player, ana.club(club)) == (None, club)


def test_changes_are_limited_by_the_hour_but_leaving_is_not(backend, club, ana, clock):
    other = ana.found()
    spent = backend.hall.store.get(RateWindow, f"clubs:{ana.id}")
    assert spent.used == 2
    backend.hall.store.commit(spent.changed(used=59))
    rename = partial(ana.request, "PATCH", f"/clubs/{club['id']}", {"name": "Again"})
    ok(rename())
    ok(ana.leave(other), 204)
    refused(rename(), 429, "slow_down")
    refused(ana.post("/clubs", {"name": "Another"}), 429, "slow_down")
    refused(ana.post(f"/clubs/{club['id']}/invitation"), 429, "slow_down")
    clock.advance(hours=1)
    ok(rename())
