"""A link that promises a game leads to one. A reload and Back return to a result."""

import pytest
from playwright.sync_api import expect

from tests.browser.knucklebones import HIGH, LOW, WON_MATCH, game, result, saved, sit_down, sitting
from tests.support.browser import visit

WON = sitting(moves=WON_MATCH, seen=1)


def expect_a_turn(page, status):
    expect(page.locator(".table-status")).to_contain_text(status)
    expect(result(page)).to_have_count(0)


@pytest.mark.parametrize(
    ("left", "status"),
    [(WON, "Game 1 of 3. Drop your"), (sitting(moves=game(HIGH, LOW)), "Game 2 of 3.")],
)
def test_the_tutorial_ends_at_a_game(page, left, status):
    sit_down(page, "/knucklebones#tutorial", knucklebones=left)
    page.get_by_role("button", name="Skip").tap()
    expect_a_turn(page, status)


def test_back_returns_to_a_result_and_a_link_passes_over_it(page):
    sit_down(page, knucklebones=WON)
    page.get_by_role("link", name="Review").tap()
    page.wait_for_url("**/review#*")
    page.go_back()
    page.get_by_role("link", name="Review").tap()
    page.wait_for_url("**/review#*")
    expect(page.locator(".kb-stepper")).to_be_visible()
    page.get_by_role("button", name="Menu").tap()
    page.locator("#menu").get_by_role("link", name="Knucklebones").tap()
    expect_a_turn(page, "Game 1 of 3. Drop your")


def test_two_players_come_back_to_a_new_match(page):
    sit_down(page, **{"knucklebones-two": WON | {"rival": "local"}})
    page.get_by_role("button", name="Opponents").tap()
    page.get_by_role("button", name="Two players, one device").tap()
    expect_a_turn(page, "Game 1 of 3. Player A, drop your")
    expect(page.locator(".plate.near")).to_contain_text("1 match won")


def test_a_link_to_the_table_game_leads_to_its_lineup(page):
    turns = [{"throws": [[face] * 4], "holds": [], "finished": True} for face in [6, 1] * 3]
    table = {"names": ["Ana", "Bo"], "rounds": 3, "dice": "real", "turns": turns}
    sit_down(page, table=table)
    visit(page, "/friends").locator("main a[href='/table']").click()
    expect(page.get_by_label("Player 1")).to_have_value("Ana")
    assert len(saved(page, "table-games")) == 1
