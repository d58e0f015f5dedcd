"""How a party's match differs from any other."""

from unittest.mock import patch

import pytest

from dicehall.matches.limits import match_limits
from dicehall.services import rate_limits
from tests.backends import on_aws_in_prove
from tests.matches.support import offer
from tests.parties.knucklebones.support import FIRST_DROP, Tournament, resign
from tests.parties.support import finish, guests, vacate
from tests.support.online import drop, next_move, play_out, seconds_left
from tests.support.people import ok, refused
from tests.support.rivals import needs_rivals
from tests.support.sockets import notices

pytestmark = on_aws_in_prove

DRAWN_BY_BEST_PLAY = f"{20:064x}"


@pytest.fixture
def party(ana, cy):
    return Tournament([ana, cy])


def names_in(view):
    return [(seat["nickname"], seat["avatar"]) for seat in view["seats"]]


def test_it_is_one_unrated_live_game_with_no_way_out_and_no_rematch(party, ana, clock):
    [table] = party.begin()
    view = table.view()
    terms = [view[each] for each in ("party", "kind", "best_of", "move_seconds", "rated")]
    assert (terms, seconds_left(view, clock)) == ([party.id, "live", 1, 15, False], 25)
    refused(ana.act(table.id, "call-off"), 409, "full")
    assert [seat["rating"] for seat in resign(table)["seats"]] == [None, None]
    refused(ana.act(table.id, "rematch"), 409, "full")
    assert ana.match(ana.open_match())["party"] is None


def test_a_draw_scores_half_each(party):
    with patch("dicehall.matches.lifecycle.secrets", token_hex=lambda _: DRAWN_BY_BEST_PLAY):
        [table] = party.begin()
    assert play_out(table)["winner"] == "draw"
    ok(finish(party.host, party.id))
    assert (party.of_players("total"), party.of_players("luck")) == ([0.5, 0.5], [0, 0])


def test_it_counts_in_the_running_score(party):
    needs_rivals()
    resign(party.begin()[0])
    assert party.begin(2)[0].view()["running_score"] == {"wins": [0, 1], "draws": 0}


def test_it_counts_in_nobodys_sixty_an_hour(backend, party, cy):
    for _ in range(59):
        backend.hall.store.commit(*rate_limits.spend(backend.hall, match_limits(cy.id)))
    resign(party.begin()[0])
    resign(party.begin(2)[0])
    cy.open_match()
    refused(cy.post("/matches", {"game": "four-throws", "kind": "live"}), 429, "slow_down")


def test_it_is_listed_but_its_result_is_no_news(party, cy, clock):
    [table] = party.begin()
    assert [each["id"] for each in ok(cy.get("/me/matches?open=true"))["matches"]] == [table.id]
    clock.advance(seconds=FIRST_DROP + 1)
    assert party.view()["status"] == "between"
    for each in party.people:
        awaiting = ok(each.get("/me/matches?open=true"))
        assert (awaiting["matches"], awaiting["unseen"]) == ([], [])
        assert [match["id"] for match in ok(each.get("/me/matches"))["matches"]] == [table.id]


def test_a_removed_player_is_nameless_in_the_partys_matches_and_cannot_act(party, ana, cy, person):
    elsewhere = cy.open_match()
    [earlier] = party.begin()
    resign(earlier)
    [table] = party.begin(2)
    before, socket, move = table.view(1), ana.listen(), next_move(table)
    ok(vacate(ana, party.id, 1))
    [notice] = [each for each in notices(socket) if each["match"] == table.id]
    assert notice["version"] > before["version"]
    assert names_in(notice["view"]) == [(None, None), ("Ana", None)]
    assert names_in(person().match(earlier.id)) == [("Ana", None), (None, None)]
    assert names_in(ana.match(elsewhere)) == [("Cy", None)]
    refused(move(), 403, "not_seated")
    for each in earlier, table:
        refused(cy.post(f"/matches/{each.id}/reactions", {"reaction": "ouch"}), 403, "not_seated")


def test_a_game_from_which_a_player_is_removed_makes_no_rivals(party, ana, cy, clock):
    needs_rivals()
    party.begin()
    ok(vacate(ana, party.id, 1))
    clock.advance(seconds=FIRST_DROP + 1)
    assert party.view()["status"] == "between"
    assert ok(ana.get("/me/rivals"))["rivals"] == []
    refused(offer(cy, ana), 404, "not_found")


def test_watchers_hear_of_the_top_three_tables_and_each_result(person):
    party = Tournament(guests(person, 8))
    television = person().listen(party=party.id, watch=1)
    phone = party.people[7].listen(party=party.id)
    tables = party.begin()
    for socket in television, phone:
        assert [len(each["view"]["tables"]) for each in notices(socket)] == [4]
    for table in tables:
        drop(table)
    heard = [(each["match"], each["view"]["you"]) for each in notices(television)]
    assert heard == [(table.id, None) for table in tables[:3]]
    assert [(each["match"], each["view"]["you"]) for each in notices(phone)] == [(tables[3].id, 1)]

    for table in tables:
        resign(table)
    for socket, statuses in (television, ["playing"] * 3 + ["between"]), (phone, ["between"]):
        views = [each["view"] for each in notices(socket) if "party" in each]
        assert [each["status"] for each in views] == statuses
        assert views[-1]["players"] == party.view()["players"]


def test_a_time_out_that_ends_the_round_is_told_once_to_everyone(party, cy, person, clock):
    party.begin()
    socket = person().listen(party=party.id)
    clock.advance(seconds=FIRST_DROP + 1)
    version = party.view()["version"]
    assert [each["version"] for each in notices(socket)] == [version]
