import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.support.browser import visit

ANALYSIS = "/knucklebones/analysis"


def notation(page):
    return page.get_by_label("The position as text")


def chances(page):
    rows = page.locator(".kb-chances[aria-busy=false] b")
    expect(rows).to_have_count(3)
    return [None if text == "Full" else float(text[:-1]) for text in rows.all_inner_texts()]


def pick(page, group, option):
    page.get_by_role("group", name=group).get_by_role("radio", name=option).check()


@pytest.mark.prove
def test_a_position_set_up_by_hand_shows_the_solvers_chances_and_travels_as_a_link(page):
    visit(page, ANALYSIS)
    trays = {"your tray": ["5", "", "1"], "the other tray": ["36", "2", "34"]}
    for tray, columns in trays.items():
        for column, faces in enumerate(columns, 1):
            for face in faces:
                pick(page, "Pick a die", face)
                page.get_by_label(f"Put a {face} in column {column} of {tray}").click()
    pick(page, "Pick a die", "Take a die away")
    page.get_by_label("Take a die from column 3 of the other tray").click()
    pick(page, "Your die in hand", "5")
    expect(notation(page)).to_have_value("5-0-1 36-2-3 5")
    assert chances(page) == pytest.approx([46.48, 46.21, 43.98], abs=0.6)
    assert_accessible(page)

    expect(page).to_have_url(re.compile("#5-0-1_36-2-3_5$"))
    page.reload()
    expect(notation(page)).to_have_value("5-0-1 36-2-3 5")
    page.get_by_role("button", name="Swap sides").click()
    expect(notation(page)).to_have_value("36-2-3 5-0-1 5")


def test_a_typed_position_is_read_loosely_and_an_impossible_one_is_refused(page):
    visit(page, ANALYSIS)
    notation(page).fill(" 111 - 13 - 25, 33-56-4, 2 ")
    expect(page).to_have_url(re.compile("#111-13-25_33-56-4_2$"))
    assert chances(page) == pytest.approx([None, 8.05, 12.0], abs=0.6)

    for text, reason in {
        "0-5-0 0-5-0 6": "Both sides can't have a 5 in column 2",
        "0-0-0 0-0-1234 6": "Column 3 of the other tray can't hold more than three dice",
        "111-222-333 0-0-0 6": "With your tray full, the game would be over",
        "7-0-0 0-0-0 6": "“7” is not a face",
        "hello": "Write two trays",
    }.items():
        notation(page).fill(text)
        notation(page).press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.locator(".lane-label")).to_have_count(0)


def test_an_impossible_link_or_press_is_refused_with_the_reason(page):
    visit(page, f"{ANALYSIS}#6-0-0_6-0-0_1")
    expect(page.get_by_role("alert")).to_contain_text("Both sides can't have a 6 in column 1")
    visit(page, f"{ANALYSIS}#0-6-0%200-0-0%201")
    page.get_by_label("Put a 6 in column 2 of the other tray").click()
    expect(page.get_by_text("Both sides can't have a 6 in column 2")).to_be_visible()
    expect(notation(page)).to_have_value("0-6-0 0-0-0 1")


def test_the_best_column_has_its_reason_until_the_text_stops_being_a_position(page):
    visit(page, f"{ANALYSIS}#2-22-1_6-0-554_5")
    reason = page.get_by_text(re.compile("^Column 3 knocks out two 5s"))
    expect(reason).to_be_visible()
    expect(page.locator(".tray.far .pointed")).to_have_count(2)

    notation(page).fill("35-0-66 2-44-0 7")
    expect(page.get_by_text("The die in hand must be from 1 to 6, not “7”.")).to_be_visible()
    expect(page.locator(".lane-label, .kb-chances, .pointed")).to_have_count(0)
    expect(reason).to_have_count(0)

    notation(page).fill("0-0-0 0-0-0 6")
    expect(page.get_by_text("no open column is worse than another")).to_be_visible()
