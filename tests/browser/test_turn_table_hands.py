"""The Four Throws table under reloads, large text, zoom and forced colours."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import CRAMPED, cramped_page, visit
from tests.support.turn_table import bank, button, hold, open_daily, reload, roll, start_table

pytestmark = pytest.mark.prove

SPILLS = """() => {
  const found = [];
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (document.documentElement.scrollWidth > innerWidth) found.push("scrolls sideways");
  if (all(".turn-dice .die").some((die) => box(die).width < 24)) found.push("small dice");
  for (const parent of all(".turn-table, .turn-felt > .felt")) {
    if (parent.scrollWidth > parent.clientWidth + 1) found.push(`too wide: ${parent.className}`);
    const parts = [...parent.children].filter((part) => part.checkVisibility());
    for (const [n, part] of parts.entries()) {
      if (box(part).bottom > box(parts[n + 1] ?? parent)[parts[n + 1] ? "top" : "bottom"] + 1)
        found.push(`spills: ${part.className}`);
    }
  }
  return found;
}"""
STYLE = "(element, name) => getComputedStyle(element)[name]"
MODES = {
    "daily": open_daily,
    "practice": lambda page: visit(page, "/practice"),
    "table": lambda page: start_table(page, ["Ana", "Bo"]),
}


def held(page):
    return page.get_by_role("main").get_by_role("button", pressed=True)


@pytest.mark.parametrize("mode", MODES)
def test_a_reload_keeps_the_held_dice(page, mode):
    roll(MODES[mode](page))
    hold(page, 2, 4)
    reload(page)
    expect(held(page)).to_have_count(2)
    expect(button(page, "Die 4:")).to_have_attribute("aria-pressed", "true")


def test_a_reload_keeps_the_table_game_with_the_same_player(page):
    roll(start_table(page, ["Ana", "Bo"]))
    bank(page)
    reload(page)
    button(page, "Next: Bo").click()
    reload(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo")


def test_like_names_can_be_told_apart_on_a_small_phone(new_page):
    page = start_table(new_page("small"), ["Alexandra", "Alexander", *"ABCDEF"], rounds=5)
    whole = "(all) => all.map((name) => name.scrollWidth <= name.clientWidth)"
    endings = page.locator(".table-seats .shared + span")
    expect(endings).to_have_text(["ra", "er"])
    assert endings.evaluate_all(whole) == [True, True]

    button(page, "Scores").click()
    names = page.get_by_role("dialog").get_by_role("rowheader", name="Alex")
    expect(names).to_have_count(2)
    assert names.evaluate_all(whole) == [True, True]


def test_only_held_dice_are_marked_and_forced_colours_keep_the_marks(new_page):
    page = open_daily(new_page(forced_colors="active"))
    roll(page)
    expect(page.locator(".turn-table .die.gold")).to_have_count(0)
    hold(page, 1)

    expect(page.locator(".turn-dice .icon:visible")).to_have_count(1)
    assert held(page).locator(".die").evaluate(STYLE, "boxShadow") != "none"
    assert page.locator(".bonuses [aria-current]").evaluate(STYLE, "outlineStyle") == "solid"


@pytest.mark.parametrize("room", CRAMPED)
def test_large_text_and_zoom_scroll_the_page_and_keep_the_dice(new_page, room):
    page = cramped_page(new_page, room)
    roll(open_daily(page))
    hold(page, 1)
    assert page.locator("html").evaluate(STYLE, "fontSize") == f"{CRAMPED[room][2]}px"
    assert page.evaluate(SPILLS) == []

    bank(page)
    button(page, "Share").click(trial=True)
    assert page.evaluate(SPILLS) == []
