"""The tutorial and the help page."""

from playwright.sync_api import expect

from tests.browser.knucklebones import MID_GAME, column, saved, sit_down, sitting, trays


def test_the_tutorial_is_played_through_and_its_figures_are_the_tables(page):
    sit_down(page)
    page.get_by_role("link", name="Tutorial").tap()
    lesson = page.locator(".lesson")
    expect(lesson).to_contain_text("1 of 4")
    column(page, 3).tap()
    page.get_by_role("button", name="Next").tap()

    column(page, 1).tap()
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator(".near .lane").nth(1)).to_have_attribute("data-mark", "best")
    column(page, 2).tap()
    expect(lesson).to_contain_text("two 4s make 16")
    expect(page.locator(".plaques.near .gold")).to_have_text("16")
    page.get_by_role("button", name="Next").tap()

    page.keyboard.press("3")
    expect(lesson).to_contain_text("Both 6s are gone")
    page.keyboard.press("Enter")
    expect(lesson).to_contain_text("4 of 4")
    page.keyboard.press("2")
    expect(lesson).to_contain_text("56 to 37")
    expect(page.locator(".plate-total")).to_have_text(["37", "56"])

    # A tap here, so soon after the one on Next, would be half of a double tap.
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".table-status")).to_contain_text("Game 1 of 3")


def test_skipping_the_tutorial_returns_to_the_match_in_play(page):
    sit_down(page, "/knucklebones#tutorial", knucklebones=sitting(**MID_GAME))
    page.get_by_role("button", name="Skip").tap()
    expect(page.locator(".table-status")).to_contain_text("Drop your 5")
    assert (trays(page), saved(page)) == ("444-0-2 1-553-6", sitting(**MID_GAME))


def test_the_help_page_reads_without_javascript(new_page):
    page = new_page("small", java_script_enabled=False)
    page.goto("/knucklebones/help")
    expect(page.get_by_role("row", name="5 1 5")).to_contain_text("10 + 1 + 1021")
    expect(page.locator(".strengths tbody tr")).to_have_count(6)
    expect(page.get_by_role("main")).to_contain_text("not affiliated")
