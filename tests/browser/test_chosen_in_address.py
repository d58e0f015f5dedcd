"""A chosen day, week or month is in the address, so Back and a reload return to it."""

from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.clubs import Club
from tests.browser.ranked_tools import open_as_ana
from tests.support.browser import visit


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def test_the_boards_keep_their_day_and_span(page, server):
    open_as_ana(page, server, "/compete#boards")
    moves.press(page, "Earlier day")
    radio(page, "Seven days").check()
    assert page.url.endswith("/compete#boards&day=2027-02-28&span=week")

    visit(page, "/rules").go_back()
    expect(page.locator(".day-stepper time")).to_have_text("Yesterday")
    expect(radio(page, "Seven days")).to_be_checked()

    page.get_by_role("link", name="Play the ranked daily").click()
    page.get_by_role("link", name="Boards", exact=True).click()
    expect(page.locator(".day-stepper time")).to_have_text("Today")
    page.evaluate("history.go(-2)")
    expect(page.locator(".day-stepper time")).to_have_text("Yesterday")


def test_a_day_with_no_boards_falls_back_to_today(page):
    for junk in "2027-02-30", "2027-03-02", "0000-01-01", "%E0":
        visit(page, "/compete#boards&day=2027-02-28")
        expect(page.locator(".day-stepper time")).to_have_text("Yesterday")
        visit(page, f"/compete#boards&day={junk}&span=year")
        expect(page.locator(".day-stepper time")).to_have_text("Today")
        expect(radio(page, "Day")).to_be_checked()


def test_a_club_keeps_its_week_and_table(page, server):
    club = Club(server, size=2)
    server.clock.advance(weeks=1)
    week = club.open(page).locator(".club-tables h2")
    page.get_by_role("button", name="Earlier week", exact=True).click()
    radio(page, "Puzzles").check()
    page.reload()
    expect(week).to_have_text("Last week")
    expect(radio(page, "Puzzles")).to_be_checked()

    visit(page, f"{club.path}&week=2027-03-02")  # A Tuesday.
    expect(week).to_have_text("This week")
