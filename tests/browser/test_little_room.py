"""Large text and zoom: the page scrolls, and the dice keep their size."""

import pytest

from tests.browser import moves
from tests.support.browser import CRAMPED, cramped_page, visit

pytestmark = pytest.mark.prove

SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
REWRITE = """(times) => {
  const text = document.querySelector(".screen :is(h1, .count)").firstChild;
  for (let n = 0; n < times; n++) text.data = `${n} ${document.body.offsetHeight}`;
}"""


@pytest.mark.parametrize("room", CRAMPED)
@pytest.mark.parametrize(
    ("path", "move", "dice"),
    [("/", moves.roll, ".turn-dice .die"), ("/knucklebones", moves.drop, ".placed")],
    ids=["Four Throws", "Knucklebones"],
)
def test_a_game_is_playable_with_dice_of_a_good_size(new_page, room, path, move, dice):
    page = visit(cramped_page(new_page, room), path)
    move(page)
    assert page.locator(dice).first.bounding_box()["width"] >= 24
    assert page.evaluate(SIDEWAYS_SCROLL) == 0


@pytest.mark.parametrize("room", CRAMPED)
def test_the_menu_reaches_the_tabs_and_the_small_print(new_page, room):
    page = visit(cramped_page(new_page, room), "/settings")
    assert page.evaluate(SIDEWAYS_SCROLL) == 0
    moves.press(page, "Menu")
    page.locator("#menu").get_by_role("link", name="Privacy").click()
    page.wait_for_url("**/privacy")
    moves.press(page, "Menu")
    page.locator("#menu").get_by_role("link", name="Friends").click()
    page.wait_for_url("**/friends")


def test_the_end_of_a_game_that_scrolls_clears_the_tabs(new_page):
    page = visit(new_page(viewport={"width": 360, "height": 480}), "/")
    assert page.evaluate("scrollTo(0, 9999), scrollY") > 0
    table = page.locator(".turn-table").bounding_box()
    assert table["y"] + table["height"] <= page.locator(".main-links").bounding_box()["y"] + 1


@pytest.mark.parametrize("path", ["/", "/knucklebones"])
def test_a_change_of_text_restyles_nothing(page, path):
    """A screen that is measured at two heights is styled twice for every frame of a count."""
    session = visit(page, path).context.new_cdp_session(page)
    session.send("Performance.enable")
    page.evaluate(REWRITE, 200)
    metrics = {
        each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]
    }
    assert metrics["LayoutCount"] >= 200 > metrics["RecalcStyleCount"]
