from playwright.sync_api import expect

from dicehall.accounts import bars, codes, sessions
from dicehall.core.days import DAY, KEPT_DAYS, MINUTE
from dicehall.matches import lifecycle, limits
from dicehall.rivals.records import KEPT_FOR
from tests.support.browser import visit
from tests.support.live import live_server


def test_the_periods_are_the_servers_and_read_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/privacy")
    for record, period in {
        "Sign-in codes": f"{codes.CODE_LIFE // MINUTE} minutes",
        "Sign-ins": f"{sessions.IDLE_LIFE // DAY} days",
        "Puzzle answers": f"{KEPT_DAYS} days",
        "Ranked turns and boards": f"{KEPT_DAYS} days",
        "Matches": f"{lifecycle.READABLE_TIME // DAY} days",
        "Parties": f"{limits.READABLE_TIME // DAY} days",
        "Rivals": {365: "A year"}[KEPT_FOR // DAY],
        "Offers and blocks": {14: "two weeks"}[limits.LONGEST_OFFER // DAY],
        "A bar": {365: "a year"}[bars.BAR_LIFE // DAY],
        "A guest's nickname": f"{(sessions.IDLE_LIFE + sessions.GUEST_AFTERLIFE) // DAY} days",
    }.items():
        row = page.locator(".kept div", has=page.get_by_text(record, exact=True))
        expect(row.locator(".kept-until")).to_contain_text(period)


def test_the_operators_contact_is_a_link_if_there_is_one(page, clock, tmp_path):
    visit(page, "/privacy")
    expect(page.get_by_text("has given no contact")).to_be_visible()
    with live_server(tmp_path / "other", clock, contact="host@example.com") as other:
        visit(page, f"{other.url}/privacy")
        contact = page.get_by_role("link", name="host@example.com")
        expect(contact).to_have_attribute("href", "mailto:host@example.com")
