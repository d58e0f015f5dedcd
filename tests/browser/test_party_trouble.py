"""Where a party meets a bad network, another page, an account or another match."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.friends import button, heading, sit_down, wake
from tests.browser.parties import Party, drop, guest
from tests.browser.party_rounds import begun, expect_own_game, expect_own_turn, pair_at
from tests.browser.sockets import sockets_of, wait_until
from tests.browser.syncing import enter, expect_history, expect_up_to_date, on_account
from tests.parties import support
from tests.support.browser import PLAIN_HTTP_HOST, block_sockets, visit
from tests.support.people import ok
from tests.support.players import new_account

pytestmark = pytest.mark.prove
in_both_games = pytest.mark.parametrize("game", ["four-throws", "knucklebones"])
EXPECT_TABLE = {"four-throws": expect_own_turn, "knucklebones": expect_own_game}


def banner(page):
    return page.locator(".match-alert")


@in_both_games
def test_someone_who_wanders_off_is_called_to_the_round(page, server, game):
    server.clock.stop()
    party = Party(server, game, 8)
    bo = party.people[1]
    expect(heading(party.open_as(page, bo), "You're in")).to_be_visible()
    visit(page, "/")
    party.begin()
    expect(banner(page)).to_contain_text("Round 1 has begun")
    page.get_by_role("link", name="To the party").click()
    EXPECT_TABLE[game](page)

    expect(banner(visit(page, "/rules"))).to_have_count(1)
    party.play()
    wake(page)
    expect(banner(page)).to_have_count(0)
    party.begin()
    expect(banner(page)).to_contain_text("Round 2 has begun")
    party.leave(bo)
    wake(page)
    expect(banner(page)).to_have_count(0)
    assert page.evaluate("sessionStorage['dicehall-party']") is None


def test_a_player_starts_once_the_host_has_deleted_themselves(page, server):
    party = Party(server)
    expect(heading(party.open_as(page, party.people[1]), "You're in")).to_be_visible()
    ok(party.host.request("DELETE", "/me"), 204)
    button(page, "Start").dblclick()
    expect_own_turn(page)


def test_someone_removed_in_mid_game_is_told_at_once(page, server):
    party = begun(server, "knucklebones", 8)
    sockets = sockets_of(page)
    expect_own_game(party.open_as(page, party.people[1]))
    wait_until(page, lambda: sockets and sockets[-1].frames)
    page.wait_for_timeout(500)  # For the read that follows a socket's opening.
    ok(support.vacate(party.host, party.id, 1))
    expect(heading(page, "The host has removed you")).to_be_visible()


def test_a_throw_after_a_removal_is_explained_once(page, server):
    party = begun(server, size=8)
    expect_own_turn(party.open_as(page, party.people[1]))
    ok(support.vacate(party.host, party.id, 1))
    moves.press(page, "Roll")
    expect(heading(page, "The host has removed you")).to_be_visible()
    assert page.get_by_text("You have no seat").count() == 0


def test_a_drop_made_offline_has_one_warning_and_arrives(page, server):
    party = begun(server, "knucklebones", 8)
    match_id, [first, _] = pair_at(party)
    expect_own_game(party.open_as(page, first))
    page.context.set_offline(True)
    moves.press(page, "Drop in column 1: ")
    wake(page)
    warnings = page.locator(".match-trouble p")
    expect(warnings).to_have_count(2)
    expect(warnings.filter(visible=True)).to_have_text("Connection lost. Sending your move again…")
    page.context.set_offline(False)
    expect(warnings).to_have_count(0)
    assert first.match(match_id)["table"]["drops"] == [0]


def test_without_sockets_a_game_opens_and_goes_on(page, server):
    server.clock.stop()
    party = Party(server, "knucklebones", 8)
    block_sockets(page)
    expect(heading(party.open_as(page, party.host), "Gather your players")).to_be_visible()
    party.begin()
    expect_own_game(page)
    match_id = party.read()["players"][0]["match"]
    [table] = (each for each in party.read()["tables"] if each["match"] == match_id)
    rival = party.people[max(table["seats"])]
    if table["seats"][0] == 0:
        drop(party.host, party.host.match(match_id))
    drop(rival, rival.match(match_id))
    expect(page.locator(".tray.far .placed")).to_have_count(1)


def test_a_friends_clock_calls_from_a_partys_table(page, server):
    party = begun(server, size=8)
    bo = party.people[1]
    match_id = bo.open_match("knucklebones", "live", move_seconds=15)
    visit(party.open_as(page, bo), f"/m/{match_id}")
    expect(page.get_by_label("The link to this match")).to_be_visible()
    expect_own_turn(visit(page, party.path))
    ok(guest(server, "Zed").act(match_id, "join"))
    expect(banner(page)).to_contain_text("Zed")
    moves.bank(page)


@in_both_games
def test_a_guest_who_signs_in_in_mid_round_plays_on_and_syncs(new_page, server, game):
    party, account = begun(server, game, 4), new_account(server.hall, "Robert")
    party.play()
    party.begin()
    page = party.open_as(new_page(), party.people[1])
    page.wait_for_function("() => localStorage['dicehall.turns'] ?? localStorage['dicehall.games']")
    expect_up_to_date(enter(page.context.new_page(), server, account))
    wait_until(page, lambda: on_account(server, account))
    expect(page.get_by_role("timer").first).to_be_visible()
    assert party.read()["players"][1]["nickname"] == "Robert"
    expect_history(expect_up_to_date(enter(new_page(), server, account)), 1)


def test_a_host_on_localhost_is_warned_and_plain_http_needs_no_storage(new_page, server):
    warning = "No phone can reach"
    expect(visit(new_page(), "/party").get_by_text(warning)).to_be_visible()
    page = new_page(base_url=f"http://{PLAIN_HTTP_HOST}:{server.port}")
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } });
    }""")
    visit(page, "/party").get_by_label("Nickname").fill("Zed")
    expect(page.get_by_text(warning)).to_have_count(0)

    party = Party(server)
    sit_down(visit(page, party.path), "Zed", "Join")
    expect(heading(page, "You're in")).to_be_visible()
    party.begin()
    expect_own_turn(page)
    moves.bank(page)
    party.play()
    ok(support.finish(party.host, party.id))
    expect(heading(page, re.compile("(wins|won) the party"))).to_be_visible()
