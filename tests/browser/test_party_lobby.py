"""A party outside its rounds: opening it, getting in, the pauses, and the host's tools."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import button, heading, set_hidden, sit_down, wake
from tests.browser.parties import Party, guest
from tests.browser.party_rounds import expect_own_turn
from tests.browser.ranked_tools import api_calls, open_as
from tests.browser.sockets import sockets_of, wait_until
from tests.support.browser import Visitors, block_sockets, visit
from tests.support.live import live_server
from tests.support.players import new_account

prove = pytest.mark.prove


def link(page, name):
    return page.get_by_role("link", name=name)


def crowd(page):
    return page.locator(".party-crowd bdi")


def tool(page, name):
    button(page, re.compile("Host tools|Players and options")).click()
    button(page, name).click()


def confirm(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_round(page, number):
    expect(page).to_have_title(re.compile(f"^Round {number} has begun"))


def test_a_host_opens_a_party_a_guest_joins_by_its_link_and_it_starts(new_page):
    host, phone = visit(new_page(), "/party"), new_page()
    host.get_by_role("radio", name="3 rounds").check()
    sit_down(host, "Ana", "Open the party")
    expect(button(host, "Needs 2 players")).to_be_disabled()

    visit(phone, host.get_by_label("The link to this party").input_value() + ".")
    expect(heading(phone, "Ana invites you to a party")).to_be_visible()
    expect(phone.get_by_text("Four Throws · 3 rounds")).to_be_visible()
    sit_down(phone, "ANA", "Join the party")
    expect(phone.get_by_role("alert")).to_contain_text("too like ANA")
    expect(phone.get_by_label("Nickname")).to_be_focused()
    sit_down(phone, "Bo", "Join the party")

    expect(crowd(host)).to_have_text(["Ana", "Bo"])
    button(host, "Start").click()
    expect_round(phone, 1)


@prove
@pytest.mark.parametrize(
    ("game", "clock_rule"), [("four-throws", "60 seconds"), ("knucklebones", "15 seconds")]
)
def test_newcomers_learn_the_game_without_leaving_the_party(new_page, server, game, clock_rule):
    server.clock.stop()
    party = Party(server, game)
    early = party.open_as(new_page(), party.people[1])
    television = visit(new_page("desktop"), f"{party.path}#screen")
    for page in early, television:
        expect(page.get_by_text(clock_rule)).to_be_in_viewport()

    party.begin()
    late = party.open_as(new_page(), party.add("Dmitri"))
    button(late, "How to play").click()
    expect(late.get_by_role("dialog")).to_contain_text(clock_rule)
    party.play(but=party.people[-1:])
    expect(heading(late, "After round 1")).to_be_visible()
    button(late, "How to play").click()
    party.begin()
    expect_round(late, 2)
    expect(late.get_by_role("dialog")).to_have_count(0)


@prove
def test_a_host_who_plays_keeps_their_table_beside_the_television(new_page, server):
    party = Party(server)
    page = party.open_as(new_page("desktop"), party.host)
    button(page, "Show on a television").click()
    with page.context.expect_page() as opened:
        button(page, "Open it in a new window").click()
    button(opened.value, "Start").click()
    expect_own_turn(page, 1)

    party = Party(server, host_plays=False)
    button(party.open_as(page, party.host), "Show on a television").click()
    link(page, "Show it on this screen").click()
    expect(heading(page, "Scan to play")).to_be_visible()


@prove
def test_a_shared_place_is_called_so(page, server):
    party = Party(server, "knucklebones", size=5)
    players = party.play_rounds(1)["players"]
    [bye] = [player["seat"] for player in players if not player["match"]]
    # Only two draws would leave the bye alone at the top.
    shared = " (shared)" if sum(player["total"] == 1 for player in players) > 1 else ""
    party.open_as(page, party.people[bye])
    expect(page.locator(".party-place")).to_have_text(f"Your place: 1 of 5{shared}")


@prove
def test_a_host_who_only_runs_it_finds_it_again_and_may_still_play(page):
    calls = api_calls(page)
    visit(page, "/friends").wait_for_load_state("networkidle")
    assert not [call for call in calls if "parties" in call]
    page.get_by_role("link", name="Party", exact=True).click()
    page.wait_for_selector("html[data-ready] .party-page", state="attached")
    page.get_by_role("radio", name="Knucklebones").check()
    page.get_by_role("radio", name="I only run it").check()
    sit_down(page, "Ana", "Open the party")
    expect(page.get_by_text("Nobody yet")).to_be_visible()

    link(visit(page, "/friends"), "Knucklebones · 3 rounds").click()
    button(page, "Play too").click()
    expect(crowd(page)).to_have_text(["Ana"])


@prove
def test_an_account_whose_nickname_is_taken_is_told_what_a_new_one_changes(page, server):
    party = Party(server)
    open_as(page, server, new_account(server.hall, "Bo"), party.path)
    button(page, "Join the party").click()
    expect(page.get_by_text("changes your account's nickname everywhere")).to_be_visible()
    sit_down(page, "Bo Peep", "Join the party")
    expect(crowd(page)).to_have_text(["Ana", "Bo", "Chloé", "Bo Peep"])


@prove
def test_a_guest_renames_leaves_and_comes_back_to_the_same_seat(page, server):
    party = Party(server)
    tool(party.open_as(page, party.people[1], "#join"), "Change my nickname")
    page.get_by_role("textbox", name="Nickname").fill("Bobbie")
    confirm(page, "Save")
    expect(crowd(page)).to_have_text(["Ana", "Bobbie", "Chloé"])
    expect(button(page, "Players and options")).to_be_focused()
    assert "#" not in page.url

    tool(page, "Leave the party")
    confirm(page, "Leave")
    expect(heading(page, "You've left this party")).to_be_visible()
    button(page, "Join the party").click()
    expect(crowd(page)).to_have_text(["Ana", "Bobbie", "Chloé"])


@prove
def test_a_link_that_joins_by_itself_does_so_only_from_this_site(page, server):
    party = Party(server)
    party.open_as(page, guest(server, "Zed"), "#join")
    expect(page.get_by_text("You're playing as Zed")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert len(party.read()["players"]) == 3
    visit(page, "/rules").evaluate("(path) => location.assign(path)", f"{party.path}#join")
    expect(heading(page, "You're in")).to_be_visible()


@prove
def test_the_host_removes_a_player_and_locks_in_one_step(new_page, server):
    party = Party(server)
    host, bo = party.open_as(new_page(), party.host), party.open_as(new_page(), party.people[1])
    tool(host, "Remove Bo")
    host.get_by_role("switch", name="Lock the party too").click()
    confirm(host, "Remove")
    expect(crowd(host)).to_have_text(["Ana", "Chloé"])
    expect(heading(bo, "The host has removed you")).to_be_visible()

    stranger = visit(new_page(), party.path)
    expect(heading(stranger, "This party is locked")).to_be_visible()
    host.get_by_role("switch", name="Lock the party").click()
    expect(host.get_by_role("switch", name="Lock the party")).not_to_be_checked()
    button(stranger, "Check again").click()
    expect(button(stranger, "Join the party")).to_be_visible()


@prove
def test_a_removal_that_fails_says_so_in_its_dialog(page, server):
    party = Party(server)
    tool(party.open_as(page, party.host), "Remove Bo")
    page.context.set_offline(True)
    confirm(page, "Remove")
    expect(page.get_by_role("dialog", name="Remove Bo?")).to_contain_text("You're offline")
    page.context.set_offline(False)
    confirm(page, "Remove")
    expect(crowd(page)).to_have_text(["Ana", "Chloé"])


@prove
def test_whoever_loses_the_last_seat_while_typing_is_told_and_can_watch(page, server):
    party = Party(server, size=39)
    visit(page, party.path).get_by_label("Nickname").fill("Zed")
    party.add("Quick")
    button(page, "Join the party").click()
    expect(heading(page, "This party is full")).to_be_visible()
    link(page, "Watch").click()
    expect(crowd(page)).to_have_count(40)
    party.leave(party.people[1])
    link(page, "Join the party").click()
    button(page, "Join the party").click()
    expect(heading(page, "You're in")).to_be_visible()


@prove
def test_closed_doors_say_why(page, server):
    expect(heading(visit(page, "/p/no-such-party"), "No party at this link")).to_be_visible()
    ending, unplayed = Party(server, rounds=3), Party(server)
    ending.play_rounds(2)
    ending.begin()
    expect(heading(visit(page, ending.path), "The last round has begun")).to_be_visible()
    server.clock.advance(days=8)
    expect(heading(visit(page, unplayed.path), "This party has expired")).to_be_visible()


@prove
def test_a_screen_reader_hears_of_a_rush_in_a_few_sentences(page, server):
    party = Party(server, size=2)
    expect(crowd(party.open_as(page, party.host))).to_have_count(2)
    page.evaluate("""() => {
      const region = document.getElementById("announcer");
      window.told = 0;
      new MutationObserver(() => told++).observe(region, { childList: true });
    }""")
    for number in range(20):
        party.add(f"Guest {number}")
    expect(page.locator("#announcer")).to_contain_text("That makes 22.")
    assert page.evaluate("told") <= 4


@prove
def test_the_standings_keep_my_row_in_sight_and_the_host_may_finish_early(new_page, server):
    party = Party(server, size=40)
    players = party.play_rounds(2)["players"]
    last = max(players, key=lambda player: (player["rank"], player["seat"]))
    page = party.open_as(new_page("small"), party.people[last["seat"]])
    expect(page.locator(".party-place")).to_contain_text(f"Your place: {last['rank']} of 40")
    expect(page.locator("tr[aria-current]")).to_be_in_viewport(ratio=0.9)
    best = max(player["scores"][1] for player in players)
    expect(page.locator(".party-feats")).to_contain_text(f"{best} points")

    host = party.open_as(new_page(), party.host)
    tool(host, "Finish the party now")
    confirm(host, "Finish")
    expect(page).to_have_title(re.compile("^The party's results"))
    assert party.read()["rounds"] == 2


@prove
def test_any_player_goes_on_two_minutes_after_the_host_has_gone(page, server):
    party = Party(server)
    party.play_rounds(1)
    party.open_as(page, party.people[1])
    expect(page.get_by_text("Waiting for the host to begin round 2")).to_be_visible()
    expect(button(page, "Next round")).to_have_count(0)
    server.clock.advance(seconds=110)
    wake(page)
    expect(page.get_by_role("timer")).to_contain_text("Anyone can in 0:0")
    button(page, "Next round").click()
    expect_round(page, 2)


@prove
def test_a_latecomer_is_told_when_they_play(page, server):
    party = Party(server)
    party.play_rounds(1)
    expect(visit(page, party.path).get_by_text("You'll play from round 2")).to_be_visible()
    sit_down(page, "Zed", "Join the party")
    expect(page.get_by_text("you play from round 2")).to_be_visible()
    party.begin()
    expect_round(page, 2)


@prove
@pytest.mark.parametrize(("state", "told"), [("idle", "You missed"), ("left", "count as away")])
def test_someone_who_was_away_is_back_with_one_tap(page, server, state, told):
    party = Party(server)
    bo = party.people[1]
    party.begin()
    party.play(but=[bo])
    if state == "left":
        party.leave(bo)
    server.clock.advance(seconds=63)
    expect(party.open_as(page, bo).get_by_text(told)).to_be_visible()
    button(page, "I'm back").click()
    expect(page.get_by_text(told)).to_have_count(0)
    assert not party.read()["players"][1][state]


@prove
@pytest.mark.parametrize("sockets", ["working", "blocked"])
def test_a_hidden_tab_is_called_to_a_round(page, server, sockets):
    party = Party(server, size=8)
    if sockets == "blocked":
        block_sockets(page)
    page.add_init_script("navigator.vibrate = () => { window.buzzed = true; }")
    heading(party.open_as(page, party.people[1]), "You're in").click()
    set_hidden(page, hidden=True)
    party.begin()
    expect_round(page, 1)
    page.wait_for_function("() => window.buzzed")


@prove
def test_a_round_in_a_crowd_takes_one_socket_and_one_read(page, server):
    party = Party(server, size=8)
    bo, sockets = party.people[1], sockets_of(page)
    party.open_as(page, bo)
    wait_until(page, lambda: sockets and sockets[0].frames)
    page.wait_for_load_state("networkidle")
    calls = api_calls(page)
    party.begin()
    button(page, "Bank").click()
    wait_until(page, lambda: len(sockets) == 2 and sockets[1].frames)
    party.play(but=[bo])
    expect(heading(page, "After round 1 of 5")).to_be_visible()
    assert len(sockets) == 2
    assert calls == [f"PUT /parties/{party.id}/turns/1", f"GET /parties/{party.id}"]


@prove
def test_a_lobby_outlives_a_restart(browser, tmp_path, clock):
    with live_server(tmp_path, clock) as first:
        party = Party(first)
    with Visitors(browser, first.url, clock) as visitors:
        with live_server(tmp_path, clock, port=first.port):
            page = party.open_as(visitors.new_page(), party.people[1])
            expect(crowd(page)).to_have_count(3)
        expect(page.get_by_text("Connection lost")).to_be_visible()
        with live_server(tmp_path, clock, port=first.port):
            party.begin()
            expect_round(page, 1)
            expect(page.get_by_text("Connection lost")).to_have_count(0)


@prove
def test_a_players_screen_stays_awake_until_they_leave(page, server):
    page.add_init_script("""window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });""")
    party = Party(server)
    party.open_as(page, party.people[1]).wait_for_function("() => locks === 1")
    party.leave(party.people[1])
    page.wait_for_function("() => locks === 0")
