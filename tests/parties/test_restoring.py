"""A restore lets no seen dice be played again, and brings back nobody who has gone."""

import pytest

from tests.backends import on_both_hosts
from tests.parties.knucklebones.support import Tournament, resign
from tests.parties.support import (
    bank,
    begin,
    finish,
    gathered,
    guests,
    join,
    lock,
    play_round,
    read,
    throw,
    vacate,
)
from tests.support.people import ok, refused


@pytest.fixture
def people(host):
    return guests(host.visitor, 3)


@pytest.fixture
def party_id(people):
    return gathered(people)


@pytest.mark.parametrize("since", ["a round began", "it finished", "it lapsed"])
@on_both_hosts
def test_a_party_whose_dice_or_seed_were_seen_has_expired(host, people, party_id, clock, since):
    ana = people[0]
    play_round(people, party_id, 1)
    backup, stopped_at = host.back_up(), clock()
    if since == "it lapsed":
        clock.advance(hours=2)
        assert read(ana, party_id)["seed"]
        clock.advance(seconds=stopped_at - clock())
    else:
        ok(begin(ana, party_id, 2) if since == "a round began" else finish(ana, party_id))
    assert "ends of parties (1)" in host.restore(backup)
    refused(begin(ana, party_id, 2), 410, "expired")


@on_both_hosts
def test_so_has_one_in_which_only_a_throw_was_made(host, people, party_id, clock):
    ana, bo, _ = people
    ok(begin(ana, party_id, 1))
    backup = host.back_up()
    ok(throw(bo, party_id, 1, [[0]]))
    host.restore(backup)
    refused(throw(bo, party_id, 1, [[1]]), 409, "finished")
    clock.advance(minutes=2)
    party = read(ana, party_id)
    assert (party["status"], party["winner"], party["deadline"]) == ("expired", None, None)


@on_both_hosts
def test_one_that_has_not_moved_on_is_played_on(host, people, party_id):
    ok(begin(people[0], party_id, 1))
    ok(throw(people[0], party_id, 1, [[0]]))
    backup = host.back_up()
    ok(join(host.visitor().as_guest("Late"), party_id))
    assert "Carried" not in host.restore(backup)
    assert [ok(bank(each, party_id, 1, [[0]])) for each in people][-1]["status"] == "between"


@on_both_hosts
def test_a_game_that_moved_on_is_drawn_and_its_tournament_goes_on(host, people):
    party = Tournament(people[:2])
    [table] = party.begin()
    backup = host.back_up()
    ok(table.seats[0].move(table.id, drops=[0]))
    host.restore(backup)
    assert (party.view()["status"], party.of_players("total")) == ("between", [0.5, 0.5])


@on_both_hosts
def test_a_tournament_whose_round_has_ended_since_has_expired(host, people):
    party = Tournament(people[:2])
    [table] = party.begin()
    backup = host.back_up()
    resign(table)
    host.restore(backup)
    assert (party.view()["status"], table.view()["status"]) == ("expired", "expired")


@on_both_hosts
def test_removals_the_lock_and_deletions_are_carried_over(host, people, party_id):
    ana, bo, cy = people
    backup = host.back_up()
    ok(vacate(ana, party_id, 1))
    ok(lock(ana, party_id))
    ok(cy.request("DELETE", "/me"), 204)
    assert "removals from parties (1)" in host.restore(backup)
    assert [each["nickname"] for each in read(ana, party_id)["players"]] == ["Guest 0", None, None]
    refused(join(bo, party_id), 403, "not_seated")
    refused(join(host.visitor().as_guest("Again"), party_id), 409, "full")
