"""The match in play, through reloads, second tabs, bad storage and missing scripts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.knucklebones import (
    MID_GAME,
    ONE_DROP_FROM_WINNING,
    column,
    exchange,
    result,
    saved,
    sit_down,
    sitting,
    store,
    stored,
    trays,
    wins_against,
)
from tests.support.browser import PLAIN_HTTP_HOST, visit

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"


def in_view(page):
    return trays(page), page.locator(".cup [role=img]").get_attribute("aria-label")


def test_a_reload_brings_back_the_trays_and_the_same_die(page):
    sit_down(page, brisk=False)
    for _ in range(2):
        before = in_view(page), saved(page)
        page.reload()
        assert (in_view(page), saved(page)) == before
        exchange(page)


def test_a_reload_in_the_computers_turn_lets_it_play_the_die_it_rolled(page):
    sit_down(page, knucklebones=sitting(moves="41", die=6))
    expect(page.locator(".far .placed")).to_have_attribute("data-face", "6")


def test_two_tabs_show_one_match_and_the_computer_moves_once(page):
    sit_down(page, knucklebones=sitting(**MID_GAME))
    other = visit(page.context.new_page(), "/knucklebones")
    exchange(page)
    expect(other.locator(".drop-log li")).to_have_count(12)
    exchange(other, "2")
    expect(page.locator(".drop-log li")).to_have_count(14)
    assert trays(page) == trays(other)


def test_two_tabs_that_finish_one_match_count_it_once_and_keep_newer_records(page):
    sit_down(page, knucklebones=sitting(**ONE_DROP_FROM_WINNING))
    stale = page.context.new_page()
    stale.add_init_script(DEAF)
    visit(stale, "/knucklebones")

    column(page, 3).tap()
    expect(result(page)).to_contain_text("You beat Pip!")
    newer = saved(page, "ladder") | wins_against("apprentice")
    store(page, "ladder", json.dumps({"version": 1, "data": newer}))
    stale.wait_for_function("() => localStorage['dicehall.ladder']?.includes('apprentice')")

    column(stale, 3).tap()
    expect(result(stale)).to_contain_text("You beat Pip!")
    assert trays(stale) == trays(page)
    assert saved(stale, "ladder") == newer
    assert len(newer) == 2


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["throws", "full"],
)
def test_the_game_plays_on_storage_that_fails(page, fault):
    page.add_init_script(fault)
    sit_down(page)
    exchange(page)
    expect(page.get_by_role("alert")).to_contain_text("Progress is not being saved")


@pytest.mark.parametrize(
    "text",
    [
        "junk",
        json.dumps({"version": 2, "data": sitting()}),
        json.dumps({"version": 1, "data": sitting(moves="11221122112211")}),
    ],
    ids=["junk", "newer", "impossible"],
)
def test_a_save_that_cannot_be_read_is_left_untouched(page, text):
    page.goto("/robots.txt")
    for name in ("knucklebones", "ladder"):
        store(page, name, text)
    sit_down(page)
    exchange(page)
    expect(page.get_by_role("alert")).to_contain_text("Progress is not being saved")
    assert stored(page, "knucklebones") == stored(page, "ladder") == text


def test_a_newer_versions_records_survive_a_win_and_take_no_page_down(page):
    newer = {"next-year": {"opponent": "titan", "at": 0, "first": 0, "moves": ""}}
    sit_down(page, knucklebones=sitting(**ONE_DROP_FROM_WINNING) | {"stars": 2}, ladder=newer)
    column(page, 3).tap()
    expect(result(page)).to_contain_text("You beat Pip!")
    assert saved(page)["stars"] == 2
    assert saved(page, "ladder").items() > newer.items()

    visit(page, "/stats")
    expect(page.get_by_text("This version can't read 1 saved game.")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_game_plays_over_plain_http(page, server):
    sit_down(page, f"http://{PLAIN_HTTP_HOST}:{server.port}/knucklebones")
    assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    exchange(page)


def test_a_tab_whose_worker_is_gone_reloads_itself_with_the_game_intact(page):
    sit_down(page, knucklebones=sitting(**MID_GAME))
    page.evaluate("window.fromBeforeTheDeploy = true")
    page.context.route("**/worker-*.js", lambda route: route.fulfill(status=404), times=2)
    page.keyboard.press("2")
    expect(page.locator(".drop-log li")).to_have_count(12)
    assert not page.evaluate("'fromBeforeTheDeploy' in window")
    assert saved(page)["moves"].startswith(MID_GAME["moves"] + "52")


def test_an_opponent_that_cannot_load_offline_can_be_tried_again(page):
    sit_down(page)
    page.context.set_offline(True)
    column(page, 1).tap()
    expect(page.locator(".table-status")).to_have_text("Your opponent didn't load.")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator(".far .placed")).to_have_count(1)
