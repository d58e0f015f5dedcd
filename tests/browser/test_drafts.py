"""What is half typed outlasts a reload, and belongs to whoever typed it."""

from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.ranked_tools import open_as
from tests.support.browser import visit
from tests.support.players import new_account
from tests.support.turn_table import reload


def box(page, name):
    return page.get_by_role("textbox", name=name)


def test_a_half_made_lineup_outlasts_a_reload_and_another_page(page):
    box(visit(page, "/table"), "Player 1").fill("Zoë ")
    moves.press(page, "Add a player")
    box(page, "Player 3").fill("<b>Bo")
    page.get_by_role("radio", name="3 rounds").check()
    reload(page)
    visit(visit(page, "/rules"), "/table")
    for name, typed in ("Player 1", "Zoë "), ("Player 2", ""), ("Player 3", "<b>Bo"):
        expect(box(page, name)).to_have_value(typed)
    expect(page.get_by_role("radio", name="3 rounds")).to_be_checked()

    moves.start_table(page)
    assert page.evaluate("Object.keys(sessionStorage)") == []


def test_typed_dice_outlast_a_reload_and_never_reach_the_next_player(page):
    visit(page, "/table").get_by_role("radio", name="Real dice").check()
    moves.start_table(page)
    page.get_by_role("textbox").fill("2 2 4 6")
    reload(page)
    expect(page.get_by_role("textbox")).to_have_value("2 2 4 6")
    page.get_by_role("textbox").press("Enter")
    reload(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Player 2")
    expect(page.get_by_role("textbox")).to_have_value("")


def test_a_clubs_name_waits_for_whoever_typed_it_until_it_is_used(page, server):
    ana, bo = (new_account(server.hall, name) for name in ("Ana", "Bo"))
    name = page.locator("input[name=club]")
    open_as(page, server, ana, "/clubs")
    name.fill("The Office")
    open_as(page, server, bo, "/clubs")
    expect(name).to_have_value("")
    open_as(page, server, ana, "/clubs")
    expect(name).to_have_value("The Office")

    name.press("Enter")
    page.wait_for_url("**/club#*")
    page.go_back()
    expect(name).to_have_value("")


def test_a_nickname_that_could_not_be_sent_is_still_there_after_a_reload(page):
    box(visit(page, "/anyone"), "Nickname").fill("Ana")
    page.route("**/api/v1/**", lambda route: route.abort())
    box(page, "Nickname").press("Enter")
    expect(box(page, "Nickname")).to_have_attribute("aria-invalid", "true")
    page.unroute("**/api/v1/**")
    reload(page)
    expect(box(page, "Nickname")).to_have_value("Ana")
