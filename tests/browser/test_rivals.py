"""The list of rivals, a rival's page, and playing on without links."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    Match,
    accept,
    button,
    call,
    heading,
    invite,
    known_dice,  # noqa: F401
)
from tests.browser.ranked_tools import api_calls
from tests.browser.rivals import rival_rows, with_rivals
from tests.rivals.support import give_rivals
from tests.support.browser import visit

DASH = "\N{EN DASH}"


def link(page, name):
    return page.get_by_role("link", name=name)


def play_turn(page, *, well):
    """The known dice score 33 to whoever holds the fives, and less to whoever banks at once."""
    button(page, "Roll").click()
    if well:
        for position in 1, 2:
            button(page, f"Die {position}:").click()
        button(page, "Roll").click()
    with page.expect_response(lambda it: "/moves" in it.url and it.request.post_data_json["bank"]):
        button(page, "Bank 33" if well else "Bank").click()


def send_offer(page):
    page.get_by_role("dialog").get_by_role("radio", name="Four Throws").check()
    button(page, "Send the offer").click()
    page.wait_for_url("**/m/*")


def accept_offer(page):
    page.locator(".my-matches li:has(.call) a").click()
    button(page, "Accept").click()


def finish(winner, loser):
    play_turn(loser, well=False)
    play_turn(winner, well=True)
    expect(heading(winner, "You won")).to_be_visible()
    expect(loser.locator(".match-seats .winner")).to_be_visible()


@pytest.mark.prove
def test_two_people_swap_one_link_and_then_play_three_games_with_no_other(new_page):
    ana, bo = new_page(), new_page("desktop")
    accept(bo, invite(ana, "Ana", "Four Throws", "Live room"), "Bo")
    finish(ana, bo)

    link(ana, "Your first match against").click()
    button(ana, "Offer a match").click()
    send_offer(ana)
    link(bo, "Friends").click()
    accept_offer(bo)
    finish(bo, ana)

    link(bo, "Friends").click()
    expect(rival_rows(bo)).to_contain_text(f"Level at 1{DASH}1")
    rival_rows(bo).get_by_role("button", name="Play").click()
    send_offer(bo)
    link(ana, "Friends").click()
    accept_offer(ana)
    finish(ana, bo)

    button(bo, "Rematch").click()
    button(ana, "Join the rematch").click()
    finish(ana, bo)

    link(ana, f"3{DASH}1.").click()
    expect(ana.locator(".match-seats .count")).to_have_text(["3", "1"])
    expect(ana.locator(".recent-results .unseen")).to_have_text(["Won", "Won", "Lost", "Won"])


@pytest.mark.prove
def test_an_old_result_shows_the_present_score_and_spoils_no_unseen_one(new_page):
    ana, bo = new_page(), new_page()
    first, second, under_way = (Match(ana, bo, kind="challenge") for _ in range(3))
    first.resign(0)
    second.resign(1)
    Match(ana, kind="challenge")  # Open to anyone, so not on the rival's page.
    expect(rival_rows(visit(ana, "/friends"))).to_contain_text("New result · today")
    link(rival_rows(ana), "Bo").click()
    expect(ana.locator(".under-way li")).to_have_count(2)
    expect(ana.get_by_text("Open your new result")).to_be_visible()
    expect(ana.locator(".match-seats .count")).to_have_text([DASH, DASH])
    assert ana.locator(".recent-results").count() == 0
    with ana.expect_response("**/me/rivals/*"):
        visit(ana, first.path)
    expect(ana.locator(".rival-link")).to_contain_text("Your score against")

    expect(link(visit(ana, second.path), f"are level at 1{DASH}1.")).to_be_visible()
    under_way.resign(0)
    expect(link(visit(ana, first.path), f"leads you 2{DASH}1.")).to_be_visible()


@pytest.mark.prove
def test_a_score_shows_in_a_browser_that_has_yet_to_learn_who_is_here(new_page):
    ana, bo = new_page(), new_page()
    match = Match(ana, bo)
    match.resign(1)
    with ana.expect_response("**/seen"):
        visit(ana, match.path)
    ana.goto("/robots.txt")
    ana.evaluate("delete localStorage['dicehall.player']")
    ana.add_init_script("delete window.WebSocket")
    held = []
    ana.route("**/daily/overview", lambda route: held.append(route))
    visit(ana, f"/rival#{call(bo, 'GET', '/me')['id']}")
    ana.wait_for_timeout(1000)  # Time enough for the list of matches to overtake it.
    held[0].fallback()
    expect(ana.locator(".match-seats .count")).to_have_text(["1", "0"])


def test_a_match_shows_its_own_score_as_what_it_is(new_page):
    ana, bo = new_page("desktop"), new_page()
    Match(ana, bo).resign(1)
    match = Match(ana, bo, game="knucklebones")
    Match(ana, bo).resign(1)
    before = visit(ana, match.path).get_by_text("Before this match: you 1, Bo 0.")
    expect(before).to_be_visible()


def test_the_keyboard_goes_down_a_phones_page_from_what_waits_to_the_form(page, server, new_page):
    tops = """() => [...document.querySelectorAll("main h2")]
        .map((each) => [each.textContent, each.getBoundingClientRect().top])"""

    def headings():
        expect(visit(page, "/friends").locator("main .loading")).to_have_count(0)
        found = page.evaluate(tops)
        assert found == sorted(found, key=lambda each: each[1])
        return [name for name, _ in found]

    assert headings() == ["Play a friend", "At one device", "Parties", "My matches", "Rivals"]
    expect(page.get_by_text("Finish a match with someone")).to_be_visible()
    with_rivals(page, server)
    assert headings() == ["My matches", "Rivals", "Play a friend", "At one device", "Parties"]


def test_the_list_unfolds_and_reads_on_past_those_who_have_gone(page, server, clock):
    with_rivals(page, server, [f"Guest {number}" for number in range(33)])
    clock.advance(minutes=1)
    give_rivals(server.hall, call(page, "GET", "/me")["id"], ["Gone"] * 124, lapsed=True)
    rows = rival_rows(visit(page, "/friends"))
    for count in 4, 30:
        expect(rows).to_have_count(count)
        page.wait_for_timeout(400)  # Or the tap is taken for a double one.
        button(page, "Show more rivals").click()
    expect(rows).to_have_count(33)
    expect(rows.last).to_contain_text("Guest 0")
    expect(button(page, "Show more rivals")).to_have_count(0)


def test_a_rival_is_blocked_and_unblocked_on_their_page(page, server):
    visit(page, f"/rival#{with_rivals(page, server, ['Bo'])}")
    button(page, "Block").click()
    button(page.get_by_role("dialog"), "Block").click()
    expect(page.get_by_text("so neither of you can offer")).to_be_visible()
    expect(button(page, "Offer a match")).to_have_count(0)
    link(page, "Back to Friends").click()
    expect(rival_rows(page)).to_contain_text("Blocked")
    expect(rival_rows(page).get_by_role("button")).to_have_count(0)
    page.go_back()
    button(page, "Unblock").click()
    expect(button(page, "Offer a match")).to_be_visible()


@pytest.mark.prove
def test_a_rivals_page_says_why_it_has_nothing_to_show(new_page):
    ana, bo, stranger = new_page(), new_page(), new_page()
    Match(ana, bo).resign(0)
    path = f"/rival#{call(bo, 'GET', '/me')['id']}"
    calls = api_calls(stranger)
    expect(heading(visit(stranger, path), "Sign in to see your rival")).to_be_visible()
    assert not [each for each in calls if "rivals" in str(each)]

    ana.route("**/me/rivals/*", lambda route: route.abort())
    expect(heading(visit(ana, path), "This rival didn't load")).to_be_visible()
    ana.unroute("**/me/rivals/*")
    button(ana, "Try again").click()
    expect(ana.locator(".recent-results li")).to_have_count(1)

    bo.request.delete("/api/v1/me")
    ana.reload()
    expect(heading(ana, "Not one of your rivals")).to_be_visible()
