"""Parties follow their players through a deletion, a reset, a rename and a sign-in."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from dicehall.accounts import bars, deletion, moderation
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.matches.handover import HAND_OVER
from dicehall.matches.records import Match
from dicehall.parties import actions, opening
from dicehall.parties.people import BATCH, UPDATE_PARTIES
from dicehall.parties.records import Party, PartyEntry
from dicehall.services import jobs
from tests.backends import on_aws_in_prove
from tests.parties.knucklebones.support import Tournament, resign
from tests.parties.support import (
    bank,
    begin,
    finish,
    gathered,
    join,
    open_party,
    play_round,
    read,
    throw,
    vacate,
)
from tests.support.jobs import kinds_waiting
from tests.support.newer import newer_format, raw, rewrite
from tests.support.people import ok, refused
from tests.support.races import Overtaken
from tests.support.sockets import notices


@pytest.fixture
def store(backend):
    return backend.hall.store


def delete(person):
    ok(person.request("DELETE", "/me"), 204)


def shown(person, party_id, field="nickname"):
    return [each[field] for each in read(person, party_id)["players"]]


def listed(person):
    return [each["id"] for each in ok(person.get("/me/parties"))["parties"]]


def stored(store):
    pages = (page for kind in (Party, PartyEntry) for page in store.scan(kind.collection))
    return str([(each.key, each.body) for page in pages for each in page])


def ended(people):
    party_id = gathered(people)
    play_round(people, party_id, 1)
    ok(finish(people[0], party_id))
    return party_id


def more_than_a_request_takes(host, player):
    """Oldest first."""
    ids = []
    for _ in range(BATCH + 1):
        host.clock.advance(seconds=1)
        ids.append(open_party(host))
        ok(join(player, ids[-1]))
    return ids


def with_jobs_put_off():
    return patch.object(jobs, "_try")


def test_a_deleted_player_leaves_and_the_round_that_waited_for_them_ends(store, ana, bo):
    ok(bo.request("PATCH", "/me", {"avatar": "bee"}))
    party_id = gathered([ana, bo])
    assert shown(ana, party_id, "avatar") == [None, "bee"]
    ok(begin(ana, party_id, 1))
    ok(bank(ana, party_id, 1))
    socket = ana.listen(party=party_id)
    delete(bo)
    told = notices(socket)[-1]["view"]
    assert told == read(ana, party_id)
    assert told["status"] == "between"
    assert [told["players"][1][each] for each in ("nickname", "avatar", "left")] == [
        None,
        None,
        True,
    ]
    assert bo.id not in stored(store)


@on_aws_in_prove
def test_a_deletion_reaches_every_party_and_the_newest_at_once(backend, store, ana, bo):
    oldest, *others = more_than_a_request_takes(ana, bo)
    delete(bo)
    assert [shown(ana, each) for each in (oldest, *others)] == [["Bo"], *[[None]] * BATCH]
    backend.upkeep()
    assert shown(ana, oldest) == [None]
    assert bo.id not in stored(store)
    assert "update-parties" not in kinds_waiting(backend.hall)


@on_aws_in_prove
@pytest.mark.parametrize("played", [0, 1])
def test_any_player_begins_the_rounds_once_the_host_is_deleted(store, person, ana, bo, cy, played):
    party_id = gathered([ana, bo, cy])
    if played:
        play_round([ana, bo, cy], party_id, 1)
    delete(ana)
    assert ana.id not in stored(store)
    assert read(bo, party_id)["anyone_begins_at"]
    refused(begin(person().as_guest("Di"), party_id, played + 1), 403, "not_owner")
    assert play_round([bo, cy], party_id, played + 1)["status"] == "between"


@on_aws_in_prove
def test_a_deleted_player_loses_their_game_by_its_clock(ana, bo, clock):
    party = Tournament([ana, bo])
    [table] = party.begin()
    ok(table.seats[0].move(table.id, drops=[0]))
    delete(table.seats[1])
    clock.advance(minutes=1)
    seen = read(table.seats[0], party.id)
    assert (seen["status"], seen["players"][seen["you"]]["total"]) == ("between", 1)


@on_aws_in_prove
def test_a_newer_party_holds_up_no_other_and_is_cleared_later(backend, store, ana, bo, clock):
    known = gathered([ana, bo])
    clock.advance(seconds=1)
    newer = gathered([ana, bo])
    rewrite(store, Party, newer, newer_format)
    delete(bo)
    assert shown(ana, known) == ["Ana", None]

    def readable(body):
        body["format"] = 1
        body["seats"][0]["colour"], body["seats"][1]["colour"] = "teal", "plum"

    rewrite(store, Party, newer, readable)
    backend.upkeep()
    seats = raw(store, Party, newer).body["seats"]
    assert [(each.get("nickname"), each.get("colour")) for each in seats] == [
        ("Ana", "teal"),
        (None, None),
    ]


@on_aws_in_prove
@pytest.mark.parametrize("first", ["the player", "the deletion"])
@pytest.mark.parametrize("action", ["join", "create"])
def test_no_copy_survives_a_race_with_a_deletion(backend, store, ana, bo, action, first):
    party_id, player = open_party(ana), store.get(Player, bo.id)
    act = {
        "join": lambda hall: actions.join(hall, player, party_id),
        "create": lambda hall: opening.create(hall, player, "four-throws", None, None, None),
    }[action]
    erase = partial(deletion.delete, player_id=bo.id)

    def overtaken_by(other):
        return replace(backend.hall, store=Overtaken(store, lambda: other(backend.hall)))

    if first == "the player":
        erase(overtaken_by(act))
    else:
        with pytest.raises(Refusal, match=r"[Ss]ign"):
            act(overtaken_by(erase))
    assert bo.id not in stored(store)


@on_aws_in_prove
def test_a_join_that_a_reset_overtakes_copies_no_name(backend, store, ana, bo):
    party_id = open_party(ana)
    racing = Overtaken(store, lambda: moderation.reset_nickname(backend.hall, bo.id))
    with pytest.raises(Refusal, match="Choose a nickname"):
        actions.join(replace(backend.hall, store=racing), store.get(Player, bo.id), party_id)
    assert shown(ana, party_id) == []


@on_aws_in_prove
def test_a_join_that_a_sign_in_overtakes_seats_no_guest(backend, store, ana, bo):
    party_id, guest = open_party(ana), store.get(Player, bo.id)
    with with_jobs_put_off():
        bo.sign_in("bo@example.com")
    with pytest.raises(Refusal, match=r"[Ss]ign"):
        actions.join(backend.hall, guest, party_id)


def test_a_reset_clears_every_copy_and_a_new_name_shows_where_play_goes_on(backend, ana, bo):
    over, going = ended([ana, bo]), gathered([ana, bo])
    moderation.reset_nickname(backend.hall, bo.id)
    assert [shown(ana, each) for each in (over, going)] == [["Ana", None]] * 2
    socket = ana.listen(party=going)
    ok(bo.request("PATCH", "/me", {"nickname": "Bob", "avatar": "bee"}))
    told = notices(socket)[-1]["view"]["players"][1]
    assert (told["nickname"], told["avatar"], told["left"]) == ("Bob", "bee", False)
    assert shown(ana, over) == ["Ana", None]


@on_aws_in_prove
def test_a_rename_takes_no_other_players_name_and_unhides_no_removed_one(ana, bo, cy):
    party_id = gathered([ana, bo, cy])
    ok(vacate(ana, party_id, 2))
    ok(bo.rename("ANA"))
    ok(cy.rename("Cyril"))
    assert shown(ana, party_id) == ["Ana", "Bo", None]


@on_aws_in_prove
def test_a_bar_changes_nothing(backend, ana, bo):
    party_id = gathered([ana, bo])
    before = read(ana, party_id)
    bars.bar(backend.hall, ana.id)
    assert read(ana, party_id) == before


@pytest.mark.parametrize("ending", ["", "#screen", ".", "/#screen."])
def test_an_operator_finds_a_guest_by_the_name_that_a_party_shows(host, dicehall, failure, ending):
    ana, rude = host.visitor().as_guest("Ana"), host.visitor().as_guest("Rude")
    party_id = ended([ana, rude])
    ok(rude.rename("Sweet"))
    ok(ana.rename("Rude"))
    assert shown(ana, party_id) == ["Ana", "Rude"]
    where = "--match", f"https://dice.example/p/{party_id}{ending}", "--data", host.folder.path
    assert "Nobody in that" in failure("moderate", "reset-nickname", "Cy", *where)
    assert rude.id in dicehall("moderate", "reset-nickname", "rude", *where)
    assert shown(ana, party_id) == ["Ana", None]
    assert ok(rude.get("/me"))["nickname"] is None


@on_aws_in_prove
def test_an_operator_finds_one_whose_name_the_host_has_hidden(backend, ana, bo):
    party_id = gathered([ana, bo])
    ok(vacate(ana, party_id, 1))
    assert moderation.find_player(backend.hall, "Bo", party_id) == bo.id


def test_a_guest_who_signs_in_mid_round_keeps_their_turn_and_their_place_as_host(store, ana, bo):
    party_id, guest_id = gathered([bo, ana]), bo.id
    ok(begin(bo, party_id, 1))
    before = ok(throw(bo, party_id, 1, [[0]]))
    bo.sign_in("bo@example.com")
    after = read(bo, party_id)
    assert after == before | {"version": before["version"] + 1}
    assert ok(bank(bo, party_id, 1, [[0]]))["players"][0]["turn"]["finished"]
    assert listed(bo) == [party_id]
    assert store.get(Player, guest_id) is None
    assert guest_id not in stored(store)
    delete(bo)
    assert shown(ana, party_id) == [None, "Ana"]


@on_aws_in_prove
def test_the_seat_takes_the_accounts_name(ana, bo, cy):
    party_id = gathered([ana, bo])
    bo.sign_in("cy@example.com")
    assert shown(ana, party_id) == ["Ana", "Cy"]
    assert read(cy, party_id)["you"] == 1


@on_aws_in_prove
def test_a_second_seat_counts_as_left_and_still_goes_with_the_account(backend, store, ana, bo, cy):
    party_id = gathered([ana, bo, cy])
    ok(begin(ana, party_id, 1))
    for each in ana, cy:
        ok(bank(each, party_id, 1))
    bo.sign_in("cy@example.com")
    party = read(bo, party_id)
    assert (party["status"], party["you"], listed(bo)) == ("between", 2, [party_id])
    assert shown(ana, party_id, "left") == [False, True, False]
    assert moderation.find_player(backend.hall, "Bo", party_id) == cy.id
    delete(cy)
    assert shown(ana, party_id) == ["Ana", None, None]
    assert cy.id not in stored(store)


@on_aws_in_prove
def test_one_who_was_removed_as_a_guest_stays_removed(ana, bo):
    party_id = gathered([ana, bo])
    ok(vacate(ana, party_id, 1))
    bo.sign_in("bo@example.com", "Bob")
    refused(join(bo, party_id), 403, "not_seated")
    assert shown(ana, party_id) == ["Ana", None]


@on_aws_in_prove
def test_a_guest_who_waits_behind_a_sign_in_keeps_their_seat(ana, bo):
    party_id = gathered([ana, bo])
    ok(bo.post("/auth/session", bo.ask_for_code("di@example.com") | {"keep_guest": False}))
    assert (read(bo, party_id)["you"], listed(bo)) == (None, [])
    ok(bo.request("DELETE", "/auth/session"), 204)
    assert read(bo, party_id)["you"] == 1


@on_aws_in_prove
def test_an_account_deleted_before_its_hand_over_takes_the_guests_copies(backend, store, ana, bo):
    party_id, guest_id = gathered([bo, ana]), bo.id
    with with_jobs_put_off():
        bo.sign_in("bo@example.com")
    delete(bo)
    backend.upkeep()
    assert shown(ana, party_id) == [None, "Ana"]
    assert [each for each in (guest_id, bo.id) if each in stored(store)] == []


@on_aws_in_prove
def test_so_does_one_whose_deletion_overtakes_the_hand_over(backend, store, ana, bo):
    party_id, guest_id = gathered([bo, ana]), bo.id
    with with_jobs_put_off():
        bo.sign_in("bo@example.com")
    racing = Overtaken(store, lambda: deletion.delete(backend.hall, bo.id))
    jobs.run_due(replace(backend.hall, store=racing), UPDATE_PARTIES)
    assert shown(ana, party_id) == [None, "Ana"]
    assert [each for each in (guest_id, bo.id) if each in stored(store)] == []


@on_aws_in_prove
def test_a_late_rename_of_a_forgotten_guest_costs_no_seat(backend, store, ana, bo):
    party_id, guest_id = gathered([ana, bo]), bo.id
    with with_jobs_put_off():
        ok(bo.rename("Bob"))
        bo.sign_in("bo@example.com")
    jobs.run_due(backend.hall, HAND_OVER)
    assert store.get(Player, guest_id) is None
    UPDATE_PARTIES.run(backend.hall, "changed", guest_id)
    backend.upkeep()
    assert (read(bo, party_id)["you"], shown(ana, party_id)) == (1, ["Ana", "Bob"])


def test_a_guest_who_signs_in_mid_game_plays_on_and_scores(ana, bo):
    party = Tournament([ana, bo])
    [table] = party.begin()
    bo.sign_in("bo@example.com")
    ok(table.seats[0].move(table.id, drops=[0]))
    resign(table, table.seats.index(ana))
    assert party.of_players("total") == [0, 1]
    assert bo.match(party.begin(2)[0].id)["you"] is not None


@on_aws_in_prove
def test_a_match_made_in_the_midst_of_a_hand_over_is_handed_over_too(backend, store, ana, bo):
    party = Tournament([ana, bo])
    with with_jobs_put_off():
        bo.sign_in("bo@example.com")
    jobs.run_due(backend.hall, HAND_OVER)
    [table] = party.begin()
    backend.upkeep()
    assert set(store.get(Match, table.id).seats) == {ana.id, bo.id}


@on_aws_in_prove
def test_a_game_against_oneself_is_drawn_and_the_round_ends(ana, bo):
    party = Tournament([ana, bo])
    party.begin()
    bo.sign_in("ana@example.com")
    assert party.view()["status"] == "between"
    assert (party.of_players("total"), party.of_players("left")) == ([0.5, 0.5], [False, True])
