import pytest

from dicehall.accounts import moderation
from dicehall.accounts.limits import avatar_limits
from tests.support.people import ok, refused


def choose(person, avatar, **more):
    return person.request("PATCH", "/me", {"avatar": avatar, **more})


def shown(person):
    player = ok(person.get("/me"))
    return player["nickname"], player["avatar"]


def test_an_avatar_is_chosen_kept_through_other_changes_and_cleared(ana, bo):
    avatars = ok(ana.get("/site"))["avatars"]
    assert len(set(avatars)) >= 12
    for person, name in (ana, "Ana"), (bo, "Bo"):
        assert shown(person) == (name, None)
        assert ok(choose(person, avatars[-1]))["avatar"] == avatars[-1]
        ok(person.request("PATCH", "/me", {}))
        ok(person.rename(f"{name} II"))
        assert shown(person) == (f"{name} II", avatars[-1])
        ok(choose(person, None))
        assert shown(person) == (f"{name} II", None)


def test_a_refused_change_changes_neither_field(ana, cy, person):
    for wrong in "dragon", "computer", "", "Frog", 3, ["frog"]:
        refused(choose(ana, wrong, nickname="Anna"), 422, "invalid")
    refused(choose(ana, "frog", nickname=None), 422, "invalid")
    refused(choose(ana, "frog", nickname="Cy"), 409, "nickname_taken")
    refused(choose(person(), "frog"), 401, "signed_out")
    assert shown(ana) == ("Ana", None)
    ok(choose(ana, "frog", nickname="Anna"))
    assert shown(ana) == ("Anna", "frog")


def test_an_avatar_needs_no_nickname_and_outlasts_its_reset(backend, person):
    di = person().sign_in("di@example.com")
    ok(choose(di, "bee"))
    ok(di.rename("Di"))
    moderation.reset_nickname(backend.hall, di.id)
    assert shown(di) == (None, "bee")


def test_changes_are_limited_but_not_repeats_or_renaming(ana, clock, monkeypatch):
    few = [each._replace(uses=2) for each in avatar_limits(ana.id)]
    monkeypatch.setattr("dicehall.accounts.profile.avatar_limits", lambda player_id: few)
    for avatar in "bee", "bee", "pig", "pig":
        ok(choose(ana, avatar))
    refused(choose(ana, "bee"), 429, "slow_down")
    ok(choose(ana, "pig", nickname="Anna"))
    clock.advance(hours=1)
    ok(choose(ana, "bee"))


@pytest.mark.parametrize(
    ("own", "keep_guest", "after"),
    [(None, True, "crab"), ("lion", True, "lion"), (None, False, None)],
)
def test_a_guest_takes_theirs_to_an_account_that_has_none(ana, bo, own, keep_guest, after):
    ok(choose(ana, own))
    ok(choose(bo, "crab"))
    body = bo.ask_for_code("ana@example.com") | {"keep_guest": keep_guest}
    assert ok(bo.post("/auth/session", body))["avatar"] == after


def test_seats_and_boards_show_the_present_one_until_its_player_is_deleted(ana, bo, clock):
    match_id = ana.open_match()
    ok(bo.act(match_id, "join"))
    ana.finish()
    ok(choose(ana, "hare"))
    ok(choose(bo, "duck"))
    assert [seat["avatar"] for seat in bo.match(match_id)["seats"]] == ["hare", "duck"]
    for span in "daily", "week":
        assert ok(bo.get(f"/boards/{span}/{clock.day}"))["entries"][0]["avatar"] == "hare"
    ok(ana.request("DELETE", "/me"), 204)
    assert [seat["avatar"] for seat in bo.match(match_id)["seats"]] == [None, "duck"]
