"""The opponents greet and remark, and are never in the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.knucklebones import exchange, sit_down, sitting
from tests.support.browser import SIZES, visit

# The player is to put a third 6 in column 1, after eight drops of which none earned a remark.
BEFORE_A_TRIPLE = sitting(moves="6111612212332343", die=6)
# A line's own timer never runs out, so that only the page can take it away.
LINES_STAY = """{
  const wait = setTimeout;
  window.setTimeout = (action, delay) => (delay === 4500 ? 0 : wait(action, delay));
}"""
COVERED = """() => {
  const line = document.querySelector(".speech p").getBoundingClientRect();
  const room = document.querySelector(".speech").getBoundingClientRect();
  const covered = [...document.querySelectorAll(".lane, .cup, .plate-total, a, button")]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return Math.min(box.right, line.right) - Math.max(box.left, line.left) > 1 &&
        Math.min(box.bottom, line.bottom) - Math.max(box.top, line.top) > 1;
    }).map((part) => part.className);
  return line.height > room.height + 1 ? [...covered, "its own end"] : covered;
}"""


def speech(page):
    return page.locator(".speech p")


def sit_and_listen(page, **saves):
    page.context.add_init_script(LINES_STAY)
    return sit_down(page, **saves)


def known_as(nickname):
    return {"player": {"id": "p", "nickname": nickname, "guest": True}}


def test_a_greeting_keeps_a_nickname_as_text_and_is_not_repeated_by_a_reload(page):
    sit_and_listen(page, player=known_as("<b>Ana</b>"))
    expect(speech(page)).to_have_text("<b>Ana</b>! I saved you a seat!")
    page.reload()
    expect(page.locator(".plate.far")).to_contain_text("Pip")
    expect(speech(page)).to_have_count(0)


def test_a_triple_is_remarked_on_beside_the_live_region_and_only_once(page):
    with page.expect_response("**/assets/Remarks-*.js"):
        sit_and_listen(page, knucklebones=BEFORE_A_TRIPLE)
    page.wait_for_load_state("networkidle")
    page.evaluate("window.timeStandsStill = true")
    page.keyboard.press("1")
    expect(speech(page)).to_have_text("Three alike! Is it magic?")
    expect(page.locator("#announcer")).to_contain_text("You dropped a 6")
    expect(page.locator("#announcer")).not_to_contain_text("magic")
    page.add_init_script("window.timeStandsStill = true")
    page.reload(wait_until="networkidle")
    expect(page.locator(".plate.far .portrait")).to_have_class("portrait thinking")
    expect(speech(page)).to_have_count(0)


def test_the_game_goes_on_when_the_lines_cannot_be_fetched(page):
    page.route("**/assets/Remarks-*.js", lambda route: route.abort())
    with page.expect_request("**/assets/Remarks-*.js"):
        sit_and_listen(page, knucklebones=BEFORE_A_TRIPLE)
    page.evaluate("window.samePage = true")
    exchange(page, "1")
    assert page.evaluate("window.samePage")


def test_muted_at_the_table_they_stay_muted_until_settings_says_otherwise(page):
    sit_and_listen(page)
    expect(speech(page)).to_be_visible()
    page.get_by_role("button", name="Opponents").tap()
    page.get_by_role("switch", name="Opponents' remarks").tap()
    expect(speech(page)).to_have_count(0)
    visit(page, "/knucklebones#free=oracle")
    expect(page.locator(".plate.far")).to_contain_text("Selene")
    expect(speech(page)).to_have_count(0)

    visit(page, "/settings")
    page.get_by_role("switch", name="Opponents' remarks", checked=False).tap()
    visit(page, "/knucklebones#free=oracle")
    expect(speech(page)).to_have_text("I have been up all night.")


@pytest.mark.prove
@pytest.mark.parametrize("size", SIZES)
def test_a_greeting_with_a_long_nickname_covers_nothing_that_is_played_with(new_page, size):
    page = sit_and_listen(new_page(size, locale="fr-FR"), player=known_as("Wolfgang Amadeus Moz"))
    expect(speech(page)).to_contain_text("Wolfgang")
    assert page.evaluate(COVERED) == []
