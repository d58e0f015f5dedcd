"""Plays the daily puzzles, in any language."""

from datetime import UTC, date, datetime

from tests.support.puzzles import answers

PATH = "/knucklebones/puzzles"
TODAY = date(2027, 3, 1)


def _answered(solved, *begun):
    at = datetime(*begun, tzinfo=UTC).timestamp() * 1000
    return {"columns": [0] * 5, "at": at, "solved": solved}


# Two days in a row, and the one before them caught up on afterwards.
THREE_DAYS = {
    "dicehall.puzzles": {
        "version": 1,
        "data": {
            "2028-02-28": _answered(1, 2028, 3, 1, 10),
            "2028-02-29": _answered(5, 2028, 2, 29, 9),
            "2028-03-01": _answered(3, 2028, 3, 1, 9),
        },
    }
}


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
