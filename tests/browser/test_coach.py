"""Practice, its coach, and the review of a turn."""

import json
import re
from decimal import Decimal

from playwright.sync_api import expect

from tests.support.browser import press_again, visit
from tests.support.turn_table import (
    bank,
    button,
    expect_dice,
    expect_felt,
    hold,
    open_daily,
    roll,
    saved,
)

SEED_OF_5512_5324 = bytes(range(32)).hex()


def resume_practice(page, seed):
    turn = {"id": seed, "day": "2027-03-01", "holds": [], "finished": False}
    text = json.dumps({"version": 1, "data": turn})
    page.add_init_script(f"localStorage['dicehall.practice'] ??= {json.dumps(text)}")
    return visit(page, "/practice")


def figures(locator):
    """The numbers in some text, each with the sign before it."""
    text = " ".join(locator.all_text_contents()).replace("\N{MINUS SIGN}", "-")
    return [Decimal(found.replace(" ", "")) for found in re.findall(r"(?:[-+] ?)?\d[\d.]*", text)]


def test_the_coach_weighs_each_hold_in_practice_and_nowhere_else(page):
    resume_practice(page, SEED_OF_5512_5324)
    expect_dice(page, "5512")
    note = page.locator(".coach-note")
    expect(note).to_have_count(0)

    page.get_by_role("switch", name="Coach").click()
    expect(note).to_contain_text("Best: Hold 5 5 avg. 32.12")
    expect(note).to_contain_text("Yours: Roll all four avg. 28.72")
    expect(note).to_contain_text("Holding 5 5 plays for higher dice")
    expect(page.locator(".advised")).to_have_count(2)
    hold(page, 1, 2)
    expect(note).to_contain_text("Yours: Hold 5 5 avg. 32.12")
    hold(page, 3, 4)
    expect(note).to_contain_text("Yours: Bank 18 avg. 18.00")

    hold(page, 1, 2, 3, 4)
    roll(page)
    expect(note).to_contain_text("Best: Bank 34")
    bank(page)
    expect_felt(page, "Your accuracy was 37%.")
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", "/review#5512-5324")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".throw-reason")).to_contain_text(["Holding 5 5 plays for higher dice"])
    button(page, "Back").click()
    expect_felt(page, "Banked after 2 throws")
    button(page, "Play again").dblclick()
    expect_felt(page, "4 throws left")

    roll(open_daily(page))
    expect_dice(page, "4213")
    expect(page.locator(".coach-note, .advised")).to_have_count(0)


def test_no_shortcut_fires_from_a_text_field_or_with_control(page):
    resume_practice(page, SEED_OF_5512_5324)
    page.evaluate("document.body.prepend(document.createElement('input'))")
    field = page.get_by_role("textbox")
    field.press_sequentially("1hrb")
    expect_felt(page, "3 throws left")
    expect(button(page, "Die 1:")).to_have_attribute("aria-pressed", "false")

    bank(page)
    field.press("n")
    field.blur()
    page.keyboard.press("Control+n")
    expect_felt(page, "Banked after 1 throw")
    press_again(page, "n")
    expect_felt(page, "4 throws left")


def test_practice_plays_on_beside_a_save_with_a_bad_seed(page):
    roll(resume_practice(page, "not a seed"))
    expect_felt(page, "3 throws left")
    assert "not a seed" in saved(page, "practice")


def test_a_review_judges_each_decision_and_adds_up_as_shown(page):
    visit(page, "/review#2h2h46-225h5h-3455-6155")
    expect(page.locator("[data-verdict]")).to_contain_text(["Blunder", "Best", "Blunder"])
    third = page.locator(".throw-card").nth(2)
    expect(third).to_contain_text("Played Roll all fourAverage 20.09")
    expect(third).to_contain_text("Better Hold 5 5Average 26.03")
    third.get_by_text("Every choice").click()
    expect(third.get_by_role("row", name="Bank 22")).to_contain_text("22.00")

    score, par, luck, mistakes = figures(page.locator(".turn-equation"))
    assert (score, par) == (22, Decimal("31.37"))
    assert score == par + luck + mistakes
    assert sum(figures(page.locator(".throw-tag[data-term=luck]"))) == luck
    assert sum(figures(page.locator("[data-verdict]"))) == mistakes


def test_a_review_follows_its_link_and_says_what_is_wrong_with_a_bad_one(page):
    visit(page, "/review")
    expect(page.get_by_role("heading", level=1)).to_have_text("No turn to review yet")
    page.goto("/review#2246h-2245")
    expect(page.get_by_text("A held die changes its face")).to_be_visible()
    page.goto("/review#6666")
    expect(page.get_by_text("Perfect play, and lucky dice.")).to_be_visible()

    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    expect(page).to_have_url("/review#6666")
    expect(page.locator(".turn-equation")).to_contain_text("49 Points")


def test_the_rules_read_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/rules")
    expect(page.get_by_role("row", name="Straight")).to_contain_text("+20")
