"""A phone in a party's round, in both games."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.friends import button, call, expect_dice, heading, set_hidden, wake
from tests.browser.parties import Party, drop, play_match
from tests.browser.party_rounds import (
    ROUND_SCREENS,
    begun,
    expect_own_game,
    expect_own_turn,
    pair_at,
)
from tests.browser.syncing import export, rows, saved
from tests.parties import support
from tests.support.browser import visit
from tests.support.people import ok

prove = pytest.mark.prove


def turn_of(party, seat):
    return party.read()["players"][seat]["turn"]


def link(page, name):
    return page.get_by_role("link", name=name)


def requests_of(page):
    """From now on, each request to the API and each socket, as `METHOD /path`."""
    asked = []
    page.on("request", lambda each: asked.append(f"{each.method} {each.url.split('/api/v1')[-1]}"))
    page.on("websocket", lambda socket: asked.append(f"WS {socket.url}"))
    return asked


def expect_saved(page, name, number):
    count = (
        f"Object.keys(JSON.parse(localStorage['dicehall.{name}'] ?? '{{}}').data ?? {{}}).length"
    )
    page.wait_for_function(f"() => {count} === {number}")


def test_a_turn_opens_by_itself_and_gives_way_to_the_others_dice(page, server):
    party = Party(server)
    _, bo, chloe = party.people
    expect(heading(party.open_as(page, bo), "You're in")).to_be_visible()
    party.begin()
    expect_own_turn(page)
    expect_dice(page, *turn_of(party, 1)["throws"][0])
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"1:00|0:[2-5]\d"))
    moves.bank(page)
    expect(heading(page, f"You scored {turn_of(party, 1)['score']} points")).to_be_visible()
    expect(heading(page, "Waiting for Ana and Chloé")).to_be_visible()

    ok(support.bank(chloe, party.id, 1, [[0]]))
    hers = page.get_by_role("listitem").filter(has_text="Chloé")
    expect(hers).to_contain_text(f"Points banked: {turn_of(party, 2)['score']}")
    faces = " ".join(map(str, turn_of(party, 2)["throws"][-1]))
    expect(hers.get_by_role("img", name=faces)).to_be_visible()
    expect(heading(page, re.compile("Waiting for Ana$"))).to_be_visible()
    expect_saved(page, "turns", 1)


@prove
def test_the_last_to_finish_sees_their_dice_before_the_standings(page, server):
    party = begun(server)
    party.play(but=[party.host])
    expect_own_turn(party.open_as(page, party.host))
    set_hidden(page, hidden=True)  # The last look passes only in view.
    moves.bank(page)
    expect(button(page, "See the standings")).to_be_visible()
    expect_dice(page, *turn_of(party, 0)["throws"][-1])
    set_hidden(page, hidden=False)
    expect(button(page, "Next round")).to_be_visible()


@prove
def test_the_clock_warns_and_a_throw_after_it_is_explained(page, server):
    party = begun(server)
    expect_own_turn(party.open_as(page, party.host))
    server.clock.advance(seconds=51)
    wake(page)
    expect(page.locator("#announcer")).to_contain_text("left in this round")
    expect(page.locator("[role=timer].short")).to_be_visible()

    def arrive_late(route):
        server.clock.advance(seconds=20)
        route.continue_()

    page.route("**/turns/1", arrive_late)
    moves.press(page, "Roll")
    expect(page.locator("main").get_by_text("That throw came too late")).to_be_visible()


@prove
@pytest.mark.parametrize(
    ("holds", "note", "kept"), [([], "ended without you", 0), ([[0]], "Time ran out", 1)]
)
def test_a_turn_that_the_clock_banks_is_explained_and_kept_only_if_touched(
    page, server, holds, note, kept
):
    party = begun(server)
    bo = party.people[1]
    ok(support.throw(bo, party.id, 1, holds))
    expect_own_turn(party.open_as(page, bo))
    server.clock.advance(seconds=63)
    wake(page)
    expect(page.locator("main").get_by_text(note)).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text(note)
    party.begin()
    expect_own_turn(page, 2)
    expect(page.get_by_text("You missed a round")).to_have_count(1 - kept)
    moves.bank(page)
    expect_saved(page, "turns", kept + 1)
    assert f"match:party/{party.id}/2/1" in saved(page, "turns")


@prove
@pytest.mark.parametrize(("game", "save"), [("four-throws", "turns"), ("knucklebones", "games")])
def test_rounds_played_elsewhere_enter_history_once_and_export(new_page, server, game, save):
    party, page = Party(server, game, 4, rounds=3), new_page()
    party.play_rounds()
    expect_saved(party.open_as(page, party.people[1]), save, 3)
    expect(visit(page, party.path).locator("h1")).to_be_visible()
    expect(rows(visit(page, "/history"))).to_contain_text(["Party"] * 3)
    expect(rows(page)).to_have_count(3)

    other = new_page()
    moves.import_file(visit(other, "/stats"), json.dumps(export(visit(page, "/stats"))).encode())
    expect_saved(other, save, 3)
    assert saved(other, save) == saved(page, save)


@prove
def test_a_game_is_played_in_the_partys_page_with_no_socket_of_its_own(page, server):
    server.clock.stop()
    party = Party(server, "knucklebones", 4)
    me = party.people[1]
    expect(heading(party.open_as(page, me), "You're in")).to_be_visible()
    asked = requests_of(page)
    match_id = party.begin()["players"][1]["match"]
    people = next(pair for id, pair in (pair_at(party, 0), pair_at(party, 1)) if id == match_id)
    opponent = people[1 - people.index(me)]
    expect_own_game(page)
    while (match := opponent.match(match_id))["status"] == "playing":
        if people[match["table"]["to_move"]] is opponent:
            drop(opponent, match)
            continue
        with page.expect_response("**/moves"):
            button(page, re.compile(r"Drop in column \d: ")).first.click()
    expect(button(page, "See the other tables")).to_be_visible()
    expect(page.locator("main a:visible, .match-alert")).to_have_count(0)
    expect(page.locator(".badge:visible")).to_have_count(0)
    expect_saved(page, "games", 1)
    assert not [each for each in asked if re.search("match=|/seen|/rivals|/rounds/", each)]


@prove
def test_the_second_roller_has_their_own_trays_colour_in_the_log(new_page, server):
    server.clock.stop()
    party = Party(server, "knucklebones", size=2)
    [table] = party.begin()["tables"]
    first, second = (party.people[seat] for seat in table["seats"])
    drop(second, drop(first, first.match(table["match"])))
    page = party.open_as(new_page("desktop"), second)
    mine, theirs = (page.locator(f".drop-log [data-seat='{seat}']") for seat in (1, 0))
    expect(mine).to_have_css("border-left-color", "rgb(44, 150, 112)")
    expect(theirs).to_have_css("border-left-color", "rgb(184, 68, 79)")


@prove
def test_a_watcher_goes_back_to_the_tables_and_is_pulled_to_their_next_game(page, server):
    party = begun(server, "knucklebones", 5)
    byes = [each["seat"] for each in party.read()["players"] if not each["match"]]
    party.open_as(page, party.people[byes[0]])
    expect(heading(page, "You sit this round out")).to_be_visible()
    link(page, "Table 2 Watch").click()
    expect(button(page, "All tables")).to_be_visible()
    page.go_back()
    play_match(*pair_at(party, 1))
    link(page, "Table 2 Finished").click()
    expect(heading(page, re.compile("wins the game|draw"))).to_be_visible()
    moves.press(page, "All tables")
    link(page, "Table 1 Watch").click()
    match_id, people = pair_at(party)
    match = people[0].match(match_id)
    drop(people[0], match)
    page.reload()
    expect(page.get_by_label(f", column 1: {match['table']['die']}").first).to_be_attached()

    party.play()
    party.begin()
    expect_own_game(page)
    expect(page).to_have_url(re.compile(f"{party.path}$"))


@prove
def test_an_onlooker_watches_a_table_without_being_asked_to_join(page, server):
    party = begun(server, "knucklebones", 2)
    link(visit(page, party.path), "Just watch").click()
    link(page, "Table 1 Watch").click()
    moves.press(page, "All tables")
    expect(page.get_by_text("You're watching, and have no seat.")).to_be_visible()
    expect(link(visit(page, f"/m/{pair_at(party)[0]}"), "To the party")).to_be_visible()


@prove
def test_a_hidden_tab_leaves_its_match_unread_and_a_missing_one_is_waited_for(page, server):
    server.clock.stop()
    party = Party(server, "knucklebones", 2)
    expect(heading(party.open_as(page, party.people[1]), "You're in")).to_be_visible()
    set_hidden(page, hidden=True)
    asked = requests_of(page)
    match_id = party.begin()["tables"][0]["match"]
    expect(page).to_have_title(re.compile("Round 1 has begun"))
    expect(page.locator("main .loading")).to_be_visible()
    page.wait_for_timeout(500)
    assert f"GET /matches/{match_id}" not in asked

    missing = {"status": 404, "json": {"code": "not_found"}}
    page.route(f"**/matches/{match_id}", lambda route: route.fulfill(**missing), times=2)
    set_hidden(page, hidden=False)
    expect_own_game(page)


@prove
def test_someone_whose_time_ran_out_unplayed_returns_with_one_tap(page, server):
    party = ROUND_SCREENS["party round, counted as away"](page, server)
    expect(page.get_by_text("You count as away")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Your clock ran out")
    moves.press(page, "I'm back")
    expect(page.get_by_text("You count as away")).to_have_count(0)
    seen = call(page, "GET", f"/parties/{party.id}")
    assert not seen["players"][seen["you"]]["left"]
    assert "dicehall.games" not in moves.stored(page)


@prove
def test_a_partys_match_leads_back_to_the_party_from_everywhere_else(page, server):
    party = begun(server, "knucklebones", 4)
    match_id, people = pair_at(party)
    expect_own_game(party.open_as(page, people[0]))
    expect(link(visit(page, "/rules"), "Go to the match")).to_have_attribute("href", party.path)
    row = link(visit(page, "/friends"), re.compile(r"Knucklebones\s· Party"))
    expect(row).to_have_attribute("href", party.path)

    play_match(match_id, people)
    expect(link(visit(page, f"/m/{match_id}"), "To the party")).to_have_attribute(
        "href", party.path
    )
    expect(button(page, "Rematch")).to_have_count(0)
    expect(visit(page, "/friends").locator(f"a[href='/m/{match_id}']")).to_be_visible()
    expect(button(page, "Play again")).to_have_count(0)
