"""Every state of the Four Throws table fits the screen, and is accessible."""

import pytest

from tests.browser.axe import assert_accessible
from tests.support.browser import SIZES, visit
from tests.support.turn_table import (
    assert_fits,
    bank,
    button,
    enter,
    hold,
    open_daily,
    roll,
    start_table,
)

pytestmark = pytest.mark.prove

EIGHT_LONG_NAMES = [f"Bartholomew Wolfe {number}" for number in range(8)]


def daily(page):
    yield open_daily(page)
    roll(page)
    hold(page, 1)
    yield page
    bank(page)
    page.wait_for_selector(".verdict")
    yield page


def coached_practice(page):
    visit(page, "/practice").get_by_role("switch", name="Coach").click()
    yield page
    roll(page)
    yield page


def table_on_screen(page):
    roll(start_table(page, EIGHT_LONG_NAMES, rounds=5))
    bank(page)
    yield page


def table_with_real_dice(page):
    start_table(page, EIGHT_LONG_NAMES[:2], dice="Real dice")
    for typed in [*["2246"] * 6, "2247"]:
        enter(page, typed)
    yield page


@pytest.mark.parametrize("states", [daily, coached_practice, table_on_screen, table_with_real_dice])
def test_a_game_fits_every_screen(new_page, states):
    for page in states(new_page("desktop")):
        for width, height in SIZES.values():
            page.set_viewport_size({"width": width, "height": height})
            assert_fits(page)


@pytest.mark.parametrize("size", ["small", "desktop"])
def test_the_end_of_a_table_game_is_accessible(new_page, size):
    [page] = table_with_real_dice(new_page(size))
    assert_accessible(page)
    button(page, "Scores").click()
    assert_accessible(page)
    button(page, "Close").click()
    enter(page, "6666")
    enter(page, "1111")
    assert_accessible(page)
