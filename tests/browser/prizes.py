"""Ladder matches that earn stars, and the screens of what stars earn."""

import random
from functools import cache

from playwright.sync_api import expect

from dicehall.games.knucklebones import oracle, rules
from tests.browser.knucklebones import HIGH, LOW, game, result, sitting
from tests.browser.syncing import put_saves
from tests.support.browser import visit

RUNGS = ("novice", "apprentice", "player", "expert", "master", "oracle")
TABLES = ("harbour", "tavern", "teahouse", "palace", "observatory")
DICE = ("cherry", "jade", "ebony", "amethyst", "opal")
LOST_MATCH = game(LOW, HIGH) + game(HIGH, LOW)


def best_column(position, die, pick=max):
    chances = oracle.chances(position, die)
    return pick(chances, key=chances.get)


@cache
def perfect_win():
    """The moves of a match with three stars: the best drops against the worst."""
    dice, moves = random.Random(1), ""
    for first in (0, 1):
        position = rules.Game(first)
        while not position.over:
            die = dice.randint(1, 6)
            column = best_column(position, die, min if position.to_move else max)
            position, moves = rules.drop(position, die, column), f"{moves}{die}{column + 1}"
    return moves


def perfect_wins(*rungs):
    return {rung: {"opponent": rung, "at": 0, "first": 0, "moves": perfect_win()} for rung in rungs}


def chosen(**parts):
    return {part: {"part": part, "name": name, "at": 1} for part, name in parts.items()}


def put(page, **saves):
    put_saves(page, {f"dicehall.{name}": {"version": 1, "data": saves[name]} for name in saves})


def wearing(page, look):
    """Waits for the page to be in this look. The house's own is None."""
    page.wait_for_function("(look) => document.documentElement.dataset.look == look", arg=look)
    return page


def ended(page, rival, moves, earlier=(), **fields):
    """Opens the table on a finished ladder match, after perfect wins against `earlier`."""
    record = {"opponent": rival, "at": 1, "first": 0, "moves": moves} | fields
    match = sitting(rival=rival, moves=moves, **fields)
    put(page, knucklebones=match, ladder=perfect_wins(*earlier) | {"a": record})
    expect(result(visit(page, "/knucklebones"))).to_be_visible()
    return page


def _with_prizes(page):
    expect(ended(page, "novice", perfect_win()).get_by_role("button", name="Use")).to_be_visible()


def _champion(page):
    expect(ended(page, "oracle", perfect_win(), RUNGS[:5]).locator(".prizes")).to_be_visible()


def _lost(page):
    expect(ended(page, "novice", LOST_MATCH).locator(".level-line a")).to_be_visible()


def _half_earned(page):
    put(page, ladder=perfect_wins(*RUNGS[:3]), looks=chosen(table="tavern", dice="jade"))
    wearing(visit(page, "/collection"), "tavern jade")


PRIZE_SCREENS = {
    "ladder, prizes earned": ("/knucklebones", _with_prizes),
    "ladder, last opponent beaten": ("/knucklebones", _champion),
    "ladder, match lost": ("/knucklebones", _lost),
    "tables and dice, half earned": ("/collection", _half_earned),
}
