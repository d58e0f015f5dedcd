"""Plays a daily, or a part of one, and comes back the next day."""

from playwright.sync_api import expect

from tests.browser import moves, puzzles
from tests.browser.ranked_path import bank, roll
from tests.browser.ranked_tools import open_as_ana, stored_attempt
from tests.support.browser import visit
from tests.support.puzzles import answers
from tests.support.turn_table import reload

MORNING = "2027-03-02T09:00:00"


def _come_back(page, now=f"{MORNING}Z"):
    page.clock.set_fixed_time(now)
    reload(page)


def play_casual(page, now=f"{MORNING}Z"):
    moves.play_turn(visit(page, "/"))
    _come_back(page, now)


def leave_casual(page):
    moves.roll(visit(page, "/"))
    _come_back(page)


def leave_puzzles(page):
    puzzles.pick(visit(page, puzzles.PATH), answers(puzzles.TODAY, 5)[0])
    _come_back(page)


def play_ranked(page, server, now=MORNING):
    ana = open_as_ana(page, server)
    roll(page, left=3)
    bank(page)
    attempt = stored_attempt(server, ana)
    server.clock.set(now)
    reload(page)
    return attempt


def leave_ranked(page, server):
    open_as_ana(page, server)
    roll(page, left=3)
    server.clock.set(MORNING)
    reload(page)


def _screen(step, selector, button=None, *, ranked=False):
    def screen(page, server):
        step(page, server) if ranked else step(page)
        if button:
            moves.press(page, button)
        expect(page.locator(selector).first).to_be_visible()

    return screen


NEXT_DAY_SCREENS = {
    "next day, casual": _screen(play_casual, "a.yesterday"),
    "next day, casual half played": _screen(leave_casual, ".turn-note strong"),
    "next day, puzzles half answered": _screen(leave_puzzles, ".puzzle-note strong"),
    "next day, ranked": _screen(play_ranked, "button.yesterday", ranked=True),
    "next day, ranked best": _screen(play_ranked, "dialog .tiles", "Yesterday", ranked=True),
    "next day, no score": _screen(leave_ranked, "dialog .turn-log", "Yesterday", ranked=True),
}
