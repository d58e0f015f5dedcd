"""Plays the daily puzzles, in any language."""

from datetime import date

from tests.support.puzzles import answers

PATH = "/knucklebones/puzzles"
TODAY = date(2027, 3, 1)


def pick(page, column):
    page.locator(".column-buttons button").nth(column).click()


def play(page, columns):
    """Picks each column, and goes on from its answer."""
    for column in columns:
        pick(page, column)
        page.locator(".puzzle-note .primary").click()


def miss_the_first(page):
    pick(page, answers(TODAY, 0)[0])
    page.goto(f"{PATH}#{TODAY}/1")  # So that a reload shows it again.
    page.wait_for_selector(".lane-label")


def finish(page):
    play(page, answers(TODAY, 3))
    page.wait_for_selector(".puzzle-ending")
