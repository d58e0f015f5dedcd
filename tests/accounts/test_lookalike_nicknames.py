import pytest

from dicehall.accounts import profile, renaming
from dicehall.accounts.records import NicknameClaim, NicknameSkeleton, Player
from dicehall.core.errors import Refusal
from dicehall.core.ids import digest, new_id
from dicehall.migrating import migrate
from dicehall.services.policy import Policy
from tests.support.people import ok, refused
from tests.support.races import at_once

CYRILLIC_ALICE = "\u0410lice"
TWINS = [
    ("Alice", CYRILLIC_ALICE),
    ("Alice", "Alice\u2800"),
    ("Alice", "\u0391L\u0406CE"),
    ("Ana Lee", "Ana\u2800Lee"),
    ("bob", "\u0412ob"),
    ("Amie", "\u0410rnie"),
    ("Ivan", "\u04c0van"),
    ("Lillibell", "Li\u0406\u0406ibe\u0406\u0406"),
    ("R2D0", "R2D\u041e"),
    ("O'Neil", "O\u2019Neil"),
    ("Zoë", "Z\u043eë"),
    ("\u0421\u0430\u0448\u0430", "C\u0430\u0448a"),
    ("\u0412\u0435\u0440\u0430", "Bepa"),
]


def account(hall):
    player = Player(key=new_id(), address="someone@example.com")
    hall.store.commit(player)
    return player.key


def named_now(hall, nickname):
    player_id = account(hall)
    profile.rename(hall, player_id, nickname)
    return player_id


def named_by_the_release(hall, nickname, player_id=None):
    """With only the records that version 0.1 wrote, and then migrated."""
    player = hall.store.get(Player, player_id or account(hall))
    claim = NicknameClaim(key=digest(nickname.casefold()), player_id=player.key)
    hall.store.commit(player.changed(nickname=nickname), claim)
    migrate(hall, pytest.fail)
    return player.key


def is_free(hall, player_id, nickname):
    try:
        return profile.rename(hall, player_id, nickname).nickname == nickname
    except Refusal as refusal:
        return {"nickname_taken": False}[refusal.code]


@pytest.mark.parametrize("named", [named_now, named_by_the_release])
def test_a_name_that_looks_like_anothers_is_taken(backend, named):
    for held in {held for held, _ in TWINS}:
        named(backend.hall, held)
    impostor = account(backend.hall)
    assert [twin for _, twin in TWINS if is_free(backend.hall, impostor, twin)] == []


def test_names_that_differ_to_the_eye_or_are_both_ascii_are_free(backend):
    for nickname in "Arnie", "Amie", "Ian", "lan", "B0b", "Bob", "Zoë", "Zoe", "Élia", "Élla":
        assert is_free(backend.hall, account(backend.hall), nickname)


def test_a_look_is_free_again_once_its_last_holder_has_left(backend, person, ana):
    cy = person().sign_in("cy@example.com", "\u0410mie")
    refused(ana.rename("Amie"), 409, "nickname_taken")
    ok(cy.rename("Arnie"))
    ok(ana.rename("Amie"))
    refused(cy.rename("\u0410mie"), 409, "nickname_taken")
    ok(ana.request("DELETE", "/me"), 204)
    ok(cy.rename("\u0410mie"))


def test_a_deleted_account_leaves_no_trace_of_its_name(backend, ana):
    assert backend.hall.store.get(NicknameSkeleton, digest("ana")).player_ids == (ana.id,)
    ok(ana.request("DELETE", "/me"), 204)
    assert backend.hall.store.get(NicknameSkeleton, digest("ana")) is None


def test_a_skeleton_takes_no_more_holders_than_a_rename_may_read(backend, monkeypatch):
    monkeypatch.setattr(renaming, "MOST_ON_A_SKELETON", 2)
    *_, last = (named_by_the_release(backend.hall, name) for name in ("Bill", "Bi1l", "Bil1"))
    assert len(backend.hall.store.get(NicknameSkeleton, digest("blll")).player_ids) == 3
    assert not is_free(backend.hall, account(backend.hall), "Bi11")
    assert is_free(backend.hall, last, "Bi11")


def test_of_lookalikes_that_race_one_wins(backend):
    names = "Alice", CYRILLIC_ALICE, "\u0391lice"
    racers = [(backend.hall, account(backend.hall), name) for name in names]
    assert sum(at_once(*(lambda each=each: is_free(*each) for each in racers))) == 1


@pytest.mark.parametrize("policy", [Policy(forbidden_nicknames=("admin",))])
def test_names_already_held_stay_valid(backend, ana):
    alice = named_by_the_release(backend.hall, "Alice")
    named_by_the_release(backend.hall, CYRILLIC_ALICE, ana.id)
    for restyled in CYRILLIC_ALICE, CYRILLIC_ALICE.upper():
        ok(ana.rename(restyled))
    assert is_free(backend.hall, alice, "alice")
    assert is_free(backend.hall, named_by_the_release(backend.hall, "\u0410dmin"), "\u0410dmin")
    refused(ana.rename("\u0410dmin\u2800"), 422, "nickname_forbidden")


@pytest.mark.parametrize("policy", [Policy(forbidden_nicknames=("alice",))])
def test_no_guest_gets_a_lookalike_past_the_forbidden_list(person):
    for nickname in CYRILLIC_ALICE, "Alice\u2800", "Y\u043eu":
        refused(person().post("/auth/guest", {"nickname": nickname}), 422, "nickname_forbidden")
