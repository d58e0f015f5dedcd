import re

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.support.browser import visit

TRANSLATION = re.compile(r"/assets/(fr|es)\.")


def languages_fetched(page):
    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {found[1] for url in urls if (found := TRANSLATION.search(url))}


@pytest.mark.parametrize(
    ("locale", "roll", "average", "fetched"),
    [
        ("en-GB", "Roll", "averages 31.37", set()),
        ("de-DE", "Roll", "averages 31.37", set()),
        ("fr-CA", "Lancer", "fait 31,37", {"fr"}),
        ("es-MX", "Tirar", "promedia 31.37", {"es"}),
    ],
)
def test_a_browser_gets_its_own_words_and_no_others(new_page, locale, roll, average, fetched):
    page = visit(new_page("desktop", locale=locale), "/practice")
    expect(page.get_by_role("button", name=roll)).to_be_visible()
    expect(page.get_by_text(average)).to_be_visible()
    assert languages_fetched(page) == fetched


def test_the_setting_overrides_the_browser_in_parts_loaded_later_too(new_page):
    page = visit(new_page(locale="fr-FR"), "/settings")
    expect(page).to_have_title(re.compile("Réglages"))
    page.get_by_role("radio", name="Español").click()
    expect(page).to_have_title(re.compile("Ajustes"))

    moves.press(visit(page, "/knucklebones"), "Rivales")
    expect(page.get_by_role("dialog")).to_contain_text("Vence antes a Pip")
    assert languages_fetched(page) == {"es"}


def test_a_translation_that_does_not_arrive_leaves_the_game_playable_in_english(new_page):
    page = new_page(locale="fr-FR")
    page.route(TRANSLATION, lambda route: route.abort())
    moves.play_turn(visit(page, "/"))


def test_a_page_whose_translation_half_arrives_is_wholly_english_and_says_so(new_page):
    page = new_page("desktop", locale="fr-FR")
    page.route("**/assets/fr.throws-*", lambda route: route.abort())
    visit(page, "/practice")
    expect(page.locator(".toast")).to_contain_text("this page is in English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_role("link", name="Compete")).to_be_visible()
    expect(page.get_by_text("averages 31.37")).to_be_visible()
