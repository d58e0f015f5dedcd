"""Sweeps over every screen. `make test` takes a sample, and `make prove` the rest."""

import pytest

from tests.browser.axe import assert_accessible
from tests.browser.layout import Sweep
from tests.browser.screens import EVERY_SCREEN, show, switch_language

SAMPLE = ("daily, mid-turn", "statistics, filled", "/settings")
DAMAGE = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`main { min-width: 16rem } .turn-dice .die { --die: 7vh }
    .button[aria-pressed=true] { box-shadow: 0 0 4px gold !important }`);
  document.adoptedStyleSheets = [sheet];
}"""


@pytest.mark.parametrize(
    "screen",
    [
        pytest.param(name, marks=() if name in SAMPLE else pytest.mark.prove)
        for name in EVERY_SCREEN
    ],
)
def test_a_screen_is_accessible_and_fits_under_every_condition(new_page, server, screen):
    page = new_page("desktop")
    sweep = Sweep(page)
    show(sweep.impose("phone"), screen, server)
    for size in ("phone", "desktop"):
        assert_accessible(sweep.impose(size))
    faults = sweep.all_faults()
    for language in ("fr", "es"):
        switch_language(page, language)
        faults += [f"{language}, {fault}" for fault in sweep.layout_faults()]
    assert not faults, "\n".join(faults)


def test_the_sweep_notices_a_damaged_screen(new_page):
    page = show(new_page("desktop"), "daily, mid-turn")
    page.evaluate(DAMAGE)
    faults = "\n".join(Sweep(page).all_faults())
    assert "large text: the page is 512 wide" in faults
    assert "400% zoom: a die is 18 wide" in faults
    assert 'forced colours: nothing shows that "Sound" is chosen' in faults
