"""Sets up and reads the Knucklebones table."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import press_again, visit

# Two digits a drop, the die and then its column. Nobody knocks anything out.
HIGH = ["61", "61", "61", "52", "52", "52", "43", "43", "43"]
LOW = ["11", "11", "11", "22", "22", "22", "33", "33", "33"]


def game(first, second):
    """The drops of a game that ends as the first roller fills their tray."""
    return "".join(one + other for one, other in zip(first, second, strict=True))[:-2]


WON_MATCH = game(HIGH, LOW) + game(LOW, HIGH)
ONE_DROP_FROM_WINNING = {"first": 1, "moves": (game(LOW, HIGH) + game(HIGH, LOW))[:-2], "seen": 1}
MID_GAME = {"moves": "41524152413263632311", "die": 5}
"""The player has 444-0-2 and a 5 in hand, against 1-553-6."""

# The same dice on every run, and no waiting while the computer appears to think.
BRISK = """
let state = 7;
const fill = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => {
  if (array.length > 1) return fill(array);
  state = (state * 48271) % 2147483647;
  return array.fill(state % 252);
};
const wait = setTimeout;
window.setTimeout = (action, delay = 0) =>
  window.timeStandsStill && delay > 100 ? 0 : wait(action, delay < 1000 ? 0 : delay);
"""


def sitting(**fields):
    return {"id": "a", "rival": "novice", "first": 0, "moves": "", "die": 4, "seen": 0} | fields


def wins_against(*rungs):
    return {rung: {"opponent": rung, "at": 0, "first": 0, "moves": WON_MATCH} for rung in rungs}


def sit_down(page, path="/knucklebones", *, brisk=True, **saves):
    """Opens the table in a browser that already has these saves."""
    if brisk:
        page.context.add_init_script(BRISK)
    if saves:
        page.goto("/robots.txt")
        for name, data in saves.items():
            store(page, name, json.dumps({"version": 1, "data": data}))
    visit(page, path)
    page.wait_for_selector(".board")
    return page


def store(page, name, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"dicehall.{name}", text])


def stored(page, name):
    return page.evaluate("(key) => localStorage.getItem(key)", f"dicehall.{name}")


def saved(page, name="knucklebones"):
    text = stored(page, name)
    return text and json.loads(text)["data"]


def column(page, number):
    return page.locator(".column-buttons button").nth(number - 1)


def result(page):
    return page.get_by_role("region", name="Result")


def rung(page, name):
    return page.locator(".ladder:visible").last.get_by_role(
        "button", name=re.compile(rf"^\w+ {name}")
    )


def trays(page):
    """Both trays as they are drawn, in the game's notation, the near one first."""
    return page.evaluate(
        """() => ["near", "far"].map((side) =>
          [...document.querySelectorAll(`.tray.${side} .lane`)].map((lane) =>
            [...lane.querySelectorAll(".placed")].map((die) => die.dataset.face).join("") || "0",
          ).join("-")).join(" ")"""
    )


def await_turn(page):
    """Waits for the player's turn or a result, and gives the columns that have room."""
    return page.wait_for_function(
        """() => {
          if (document.querySelector(".game-result, .match-scene")) return [];
          const open = [...document.querySelectorAll(".column-buttons button")]
            .flatMap((button, at) => (button.ariaDisabled === "false" ? [at + 1] : []));
          return open.length > 0 && open;
        }""",
        polling=10,
    ).json_value()


def play_match(page, drop, go_on):
    """Plays to the end with `drop(open_columns)`, and gives the trays shown with each result."""
    endings = []
    while True:
        while open_columns := await_turn(page):
            drop(open_columns)
        endings.append(trays(page))
        page.wait_for_selector(".game-result, .match-scene")
        next_game = result(page).get_by_role("button", name="Next game")
        if not next_game.count():
            return endings
        go_on(next_game)
        expect(result(page)).to_have_count(0)


def exchange(page, key="3"):
    """Makes one drop, and waits for the computer's reply."""
    drops = page.locator(".drop-log [data-seat]")
    before = drops.count()
    press_again(page, key)
    expect(drops).to_have_count(before + 2)
