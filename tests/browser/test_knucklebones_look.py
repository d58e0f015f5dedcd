"""The table fits every screen, and works for everyone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.knucklebones import (
    HIGH,
    LOW,
    MID_GAME,
    ONE_DROP_FROM_WINNING,
    WON_MATCH,
    column,
    game,
    result,
    sit_down,
    sitting,
)
from tests.browser.prizes import ended
from tests.support.browser import CRAMPED, SIZES, cramped_page, visit

pytestmark = pytest.mark.prove

FAULTS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => [element.className, element.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0);
  const parts = boxes(".lane, .plaques > *, .table-bar h2, .table-bar p, .table-status, " +
    ".table-bar .button, .plate > *, .table-side, .sections a");
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const root = document.documentElement;
  return [
    (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) && "the page scrolls",
    ...parts.map(([name, box]) =>
      (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight) && `${name} is cut off`),
    ...parts.flatMap(([name, box], at) => parts.slice(at + 1).map(([other, second]) =>
      overlap(box, second) && `${name} overlaps ${other}`)),
    ...boxes(".game-result").flatMap(([, panel]) =>
      boxes(".board").map(([, board]) => overlap(panel, board) && "the result hides the board")),
    ...boxes(".lane-label").flatMap(([, label]) =>
      boxes(".ghost").map(([, die]) => overlap(label, die) && "a label hides the preview")),
    ...boxes("main button, main a").map(([name, box]) =>
      Math.min(box.width, box.height) < 44 && `${name} is too small to touch`),
    ...[...document.querySelectorAll(".plate bdi, .plate-total, .game-result h2")].map((words) =>
      words.scrollWidth > words.clientWidth && `${words.textContent} is cut short`),
  ].filter(Boolean);
}"""


def faults_by_size(page):
    found = {}
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("(width) => innerWidth === width", arg=width)
        found[name] = page.evaluate(FAULTS)
    return {name: faults for name, faults in found.items() if faults}


def test_a_turn_and_a_result_fit_all_five_sizes(new_page):
    last_drop = sitting(rival="apprentice", **ONE_DROP_FROM_WINNING)
    page = sit_down(new_page("desktop"), knucklebones=last_drop)
    page.keyboard.press("h")
    expect(page.locator(".lane-label")).to_have_count(1)
    assert faults_by_size(page) == {}
    column(page, 3).click()
    expect(result(page)).to_contain_text("1 more star earns")
    assert faults_by_size(page) == {}

    single = {"novice": sitting(moves=game(HIGH, LOW)[:-2])}
    column(sit_down(page, "/knucklebones#free=novice", **{"knucklebones-free": single}), 3).click()
    expect(result(page)).to_contain_text("play roughly like")
    assert faults_by_size(page) == {}


@pytest.mark.parametrize("path", ["/knucklebones", "/knucklebones/review#drops=aedeg&side=1"])
def test_the_trays_face_left_and_right_only_on_a_phone_turned_sideways(new_page, path):
    page = sit_down(new_page("desktop"), path)
    upright = set()
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        near, far = (page.locator(f".tray.{side}").bounding_box() for side in ("near", "far"))
        if near["y"] > far["y"] + far["height"]:
            upright.add(name)
    assert upright == set(SIZES) - {"sideways"}


def test_a_first_visit_on_a_phone_gives_the_aim_and_names_every_way_on(new_page):
    page = sit_down(new_page("small"))
    expect(page.locator(".table-status")).to_contain_text("the higher total wins")
    ways = ["Hint", "Tutorial", "Opponents", "Puzzles", "Rated game", "Two players", "Today"]
    for name in ways:
        control = page.locator("a:visible, button:visible").filter(has_text=name)
        expect(control).to_be_in_viewport(ratio=1)
    assert faults_by_size(page) == {}


def test_a_small_phone_gives_a_game_in_play_the_room_of_its_tabs(new_page):
    page = sit_down(new_page("small"), knucklebones=sitting(**MID_GAME))
    tabs = page.get_by_role("navigation", name="Main")
    expect(tabs).to_be_visible()
    column(page, 3).click()
    expect(tabs).to_be_hidden()
    assert page.locator(".placed").first.bounding_box()["width"] >= 40


@pytest.mark.parametrize("room", CRAMPED)
def test_large_text_and_zoom_scroll_the_page_and_keep_the_dice(new_page, room):
    page = cramped_page(new_page, room)
    width, _, font = CRAMPED[room]
    sit_down(page, knucklebones=sitting(moves=game(HIGH, LOW)[:-2]))
    expect(page.locator("html")).to_have_css("font-size", f"{font}px")

    def assert_playable():
        assert page.locator(".placed").first.bounding_box()["width"] >= 24
        assert page.evaluate("document.documentElement.scrollWidth") == width
        faults = page.evaluate(FAULTS)
        assert [fault for fault in faults if not re.search("scrolls|cut off", fault)] == []

    page.keyboard.press("h")
    expect(page.locator(".lane-label")).to_have_count(1)
    assert_playable()
    column(page, 3).click()
    expect(result(page)).to_be_visible()
    assert_playable()
    page.get_by_role("button", name="Next game").click()
    expect(result(page)).to_have_count(0)

    ended(page, "apprentice", WON_MATCH).get_by_role("button", name="Play Juno").click()
    expect(page.locator(".plate.far")).to_contain_text("Player")


def test_forced_colours_show_the_chosen_opponent_and_the_hint(new_page):
    page = sit_down(new_page("desktop", forced_colors="active"), knucklebones=sitting(**MID_GAME))
    for chosen in (".ladder [aria-current=true]", ".ladder-modes [aria-pressed=true]"):
        expect(page.locator(chosen)).to_have_css("border-top-width", "2px")
    page.keyboard.press("h")
    expect(page.locator(".lane[data-mark=best]")).not_to_have_css("box-shadow", "none")


@pytest.mark.parametrize("side", [1, 2])
def test_a_reviews_label_leaves_a_columns_third_die_in_view(new_page, side):
    triple = f"/knucklebones/review#drops=p&side={side}&from=66-1-0_123-0-0_6&at=1"
    page = visit(new_page("desktop"), triple)
    expect(page.locator(".lane:has(.lane-label) .cell:last-child .ghost")).to_be_visible()
    assert "a label hides the preview" not in str(faults_by_size(page))
    page.set_viewport_size({"width": 360, "height": 640})
    preview, placed = (page.locator(die).first.bounding_box() for die in (".ghost", ".placed"))
    assert preview["width"] > 0.7 * placed["width"]


def test_a_small_phone_shows_two_players_without_scrolling_past_the_ladder(new_page):
    page = sit_down(new_page("small"))
    page.get_by_role("button", name="Opponents").click()
    expect(page.get_by_role("button", name="Two players")).to_be_in_viewport(ratio=1)


def test_a_turn_is_accessible(new_page):
    page = sit_down(new_page("desktop"), knucklebones=sitting(**MID_GAME))
    page.keyboard.press("h")
    expect(page.locator(".lane-label")).to_have_count(2)
    assert_accessible(page)


@pytest.mark.parametrize("size", ["small", "desktop"])
def test_the_result_the_opponents_and_the_tutorial_are_accessible(new_page, size):
    page = sit_down(new_page(size), knucklebones=sitting(**ONE_DROP_FROM_WINNING))
    column(page, 3).click()
    expect(result(page)).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Opponents").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Tutorial").click()
    expect(page.locator(".lesson")).to_be_visible()
    assert_accessible(page)
