"""Browsers that translate, recolour, lack something or withhold it."""

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.support import turn_table
from tests.support.browser import visit
from tests.support.translation import MARK, translate

pytestmark = pytest.mark.prove

NO_POPOVERS = """
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
    delete HTMLElement.prototype[name];
  }
  addEventListener("beforetoggle", (event) => event.preventDefault(), true);
"""
NO_CLOSEDBY = """
  delete HTMLDialogElement.prototype.closedBy;
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    this.removeAttribute("closedby");
    showModal.call(this);
  };
"""
LOOKS = """(element, part) => {
  const { backgroundColor, backgroundPosition, color } = getComputedStyle(element, part);
  return [backgroundColor, color, backgroundPosition];
}"""


def with_script(page, script, path):
    page.add_init_script(script)
    return visit(page, path)


def words_on(page):
    page.evaluate("new Promise((done) => setTimeout(done))")
    return " ".join(page.get_by_role("main").inner_text().replace(MARK, "").split())


def test_a_translated_turn_reads_as_the_untranslated_one_at_every_step(new_page):
    plain, translated = (turn_table.open_daily(new_page("desktop")) for _ in range(2))
    translate(translated)
    steps = ["Roll", "Die 1:", "Die 2:", "Roll", "Die 2:", "Roll"]
    for name in steps:
        for page in (plain, translated):
            turn_table.button(page, name).click()
        expect(turn_table.button(translated, "Bank")).to_contain_text(MARK)
        assert words_on(translated) == words_on(plain)


def test_a_translated_table_keeps_its_scores(page):
    translate(visit(page, "/knucklebones"))
    moves.drop(page)
    moves.drop(page, 2)
    shown = page.locator(".board").inner_text().replace(MARK, "")
    assert shown == visit(page, "/knucklebones").locator(".board").inner_text()


def test_switches_and_choices_show_their_state_in_forced_colours(new_page):
    page = visit(new_page(forced_colors="active"), "/settings")
    page.get_by_role("switch", name="Sound").click()
    off, on = (page.get_by_role("switch", checked=state).first for state in (False, True))
    assert off.evaluate(LOOKS, "::after")[0] != on.evaluate(LOOKS, "::after")[0]
    chosen, other = (page.locator(".choice label", has_text=name) for name in ("Normal", "Quick"))
    assert chosen.evaluate(LOOKS)[1] != other.evaluate(LOOKS)[1]


def test_the_menu_opens_and_closes_without_popovers(page):
    with_script(page, NO_POPOVERS, "/rules")
    menu = page.locator("#menu")
    expect(menu).to_be_hidden()
    moves.press(page, "Menu")
    expect(menu).to_be_visible()
    page.mouse.click(5, 780)
    expect(menu).to_be_hidden()


def test_a_tap_on_the_backdrop_closes_a_dialog_without_closedby(page):
    moves.press(with_script(page, NO_CLOSEDBY, "/knucklebones"), "Opponents")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.touchscreen.tap(5, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_nickname_is_taken_without_a_segmenter(page):
    with_script(page, "delete Intl.Segmenter", "/friends")
    page.get_by_label("Nickname").fill("Zoë")
    page.get_by_label("Nickname").press("Enter")
    page.wait_for_url("**/m/*")


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "too old"), ("fr-FR", "trop ancien")])
def test_a_browser_that_is_too_old_is_told_with_no_help_from_the_modules(new_page, locale, words):
    page = new_page(locale=locale)
    expect(visit(page, "/rules").get_by_text(words)).to_have_count(0)
    page.add_init_script("CSS.supports = () => false")
    page.route("**/assets/hall-*.js", lambda route: route.abort())
    page.goto("/rules")
    expect(page.get_by_role("alert")).to_contain_text(words)


def test_there_is_no_vibration_switch_where_nothing_vibrates(page):
    with_script(page, "delete Navigator.prototype.vibrate", "/settings")
    expect(page.get_by_role("switch")).to_have_count(3)
    expect(page.get_by_role("switch", name="Vibration")).to_have_count(0)


def test_without_workers_the_page_says_what_still_works(page):
    with_script(page, "delete window.Worker", "/knucklebones")
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("button", name="Drop in column 1: ").click()
    expect(page.get_by_role("alert")).to_contain_text("Games between people still work")
    assert page.evaluate("window.neverReloaded")


def test_a_browser_that_refuses_everything_plays_the_daily_and_says_what_it_lacks(new_page):
    refuse = """
      const refuse = () => { throw new DOMException("Refused", "SecurityError"); };
      for (const name of ["localStorage", "AudioContext", "BroadcastChannel", "caches"]) {
        Object.defineProperty(window, name, { get: refuse });
      }
      for (const name of ["serviceWorker", "clipboard", "share", "storage"]) {
        Object.defineProperty(navigator, name, { get: refuse });
      }
    """
    page = with_script(new_page(service_workers="allow"), refuse, "/")
    moves.play_turn(page)
    expect(page.get_by_role("alert")).to_contain_text("Progress is not being saved")
    moves.press(page, "Share")
    moves.press(page, "Share the text")
    expect(page.get_by_role("dialog", name="Copy this text")).to_contain_text(
        "doesn't let the page copy"
    )
    expect(visit(page, "/settings").get_by_text("Offline play needs")).to_be_visible()
