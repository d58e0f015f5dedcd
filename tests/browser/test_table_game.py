"""Four Throws for several people at one device."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import visit
from tests.support.turn_table import (
    bank,
    button,
    enter,
    expect_dice,
    expect_felt,
    load_dice,
    reload,
    roll,
    start_table,
)


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text)


def expect_stage(page, stage, name):
    expect(page.locator("hgroup > *")).to_have_text([stage, name])


@pytest.mark.prove
def test_real_dice_go_through_a_repeated_tie_break_with_undo_and_a_reload(new_page):
    page = start_table(new_page("desktop"), ["Zoë", "<b>hi</b>", "李雷"], dice="Real dice")
    for typed in ("2246", "2 2 4 6", "2,2,4,6"):
        enter(page, typed)
    expect_stage(page, "Round 2 of 3", "Zoë")
    expect(page.locator(".turn-aside tbody b")).to_have_text(["19", "19", "19"])

    for typed, refusal in [("2247", "“7” is not on a die"), ("224", "3 dice"), ("22466", "5 dice")]:
        enter(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(refusal)
        expect(page.get_by_label("Your four dice")).to_have_value(typed)

    enter(page, "6666")
    reload(page)
    expect_stage(page, "Round 2 of 3", "<b>hi</b>")
    button(page, "Undo").click()
    expect(page.get_by_text("Took back 6 6 6 6. Zoë to play.")).to_be_visible()
    for _ in range(6):
        enter(page, "1234")

    expect_felt(page, "3 players are tied")
    for typed in ("1246", "5566", "6655"):
        enter(page, typed)
    expect_stage(page, "Tie-break 2", "<b>hi</b>")
    enter(page, "1111")
    enter(page, "1246")
    expect_heading(page, "<b>hi</b> wins!")

    button(page, "Undo").click()
    for face in "33533":
        button(page, f"Add a {face}").click()
        if face == "5":
            button(page, "Erase").click()
    button(page, "Score 37").click()
    reload(page)
    expect_heading(page, "李雷 wins!")
    expect(page.get_by_role("rowheader")).to_have_text(["李雷", "Zoë", "<b>hi</b>"])
    expect(page.get_by_text("79 points, and the tie-break")).to_be_visible()
    button(page, "Play again").click()
    expect_stage(page, "Round 1 of 3", "Zoë")


def test_dice_on_screen_survive_a_reload_and_end_in_a_one_roll_tie_break(page):
    start_table(page, ["Ana", "Ben"])
    load_dice(page, "2246")
    roll(page)
    reload(page)
    expect_dice(page, "2246")
    bank(page)
    button(page, "Undo").click()
    expect_felt(page, "3 throws left")
    expect_dice(page, "2246")

    load_dice(page, "2246" * 5 + "1246 3456")
    page.keyboard.type("bn")
    for name in ("Ben", "Ana", "Ben", "Ana", "Ben"):
        expect_heading(page, name)
        page.keyboard.type("rbn")

    expect_felt(page, "Ana and Ben are tied")
    expect_felt(page, "1 throw left")
    roll(page)
    expect(button(page, "Undo")).to_have_count(0)
    button(page, "Next: Ben").click()
    roll(page)
    button(page, "See who won").dblclick()
    expect_heading(page, "Ben wins!")
    expect(page.locator(".tie-break")).to_have_text("Tie-break 1 Ana 13 Ben 38")


def test_the_lineup_takes_two_to_eight_different_names_and_is_remembered(page):
    visit(page, "/table")
    expect(button(page, "Remove")).to_have_count(0)
    page.get_by_role("textbox", name="Player 1").focus()
    page.keyboard.type(" Bren 1\nBREN  1\n")
    expect(page.get_by_role("alert")).to_contain_text("BREN 1 is already playing")

    for _ in range(6):
        button(page, "Add a player").click()
    expect(button(page, "Add a player")).to_have_count(0)
    button(page, "Remove BREN 1").last.click()
    button(page, "Start the game").click()
    expect_stage(page, "Round 1 of 5", "Bren 1")

    button(page, "Scores").click()
    expect(page.get_by_role("rowheader")).to_have_count(7)
    page.keyboard.press("r")
    button(page, "End game").click()
    button(page, "Cancel").click()
    expect_felt(page, "4 throws left")
    button(page, "Scores").click()
    button(page, "End game").click()
    page.get_by_role("dialog", name="End this game?").get_by_text("End game").click()
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("Bren 1")


def test_two_tabs_keep_one_score_sheet(page):
    start_table(page, ["Ana", "Ben"], dice="Real dice")
    other = visit(page.context.new_page(), "/table")
    enter(page, "2246")
    expect_heading(other, "Ben")
    enter(other, "6666")
    expect(page.locator(".table-seats li")).to_have_text(["Ana 19", "Ben 49"])
