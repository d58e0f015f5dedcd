"""The main journeys, in Firefox and WebKit. The casual dice of the day are 4213 1466 1533 3511."""

import httpx
import pytest

from tests.browser.friends import known_dice, open_column  # noqa: F401
from tests.browser.parties import Party

pytestmark = pytest.mark.prove

COLUMN = ".column-buttons button"
TRAYS = """return ["near", "far"].map((side) =>
  [...document.querySelectorAll(`.tray.${side} .lane`)].map((lane) =>
    [...lane.querySelectorAll(".placed")].map((die) => Number(die.dataset.face))))"""
FITS = """const { scrollWidth, scrollHeight } = document.documentElement;
const dice = [...document.querySelectorAll(".placed, .turn-dice .die")];
return scrollWidth <= innerWidth && scrollHeight <= innerHeight &&
  dice.length > 0 && dice.every((die) => die.offsetWidth >= 24)"""


def trays(window):
    return window.driver.execute_script(TRAYS)


def total(tray):
    return sum(die * column.count(die) for column in tray for die in column)


def expect_dice(window, faces):
    for position, face in enumerate(faces, 1):
        window.find("button", f"^Die {position}: {face}")


def expect_fit(window):
    window.until(lambda: window.driver.execute_script(FITS), "the game does not fit")
    window.photograph("table")


def await_turn(window):
    """Whether it is the player's turn, rather than the end of the game."""
    window.find(f"{COLUMN}, .game-result")
    return not window.look(".game-result")


def test_the_casual_daily_is_played_kept_and_reviewed(window):
    window.visit("/")
    window.press("^Roll")
    expect_dice(window, "4213")
    window.press("^Die 1:")
    window.press("^Roll")
    expect_dice(window, "4146")
    expect_fit(window)
    window.press("^Bank 20")
    window.read("#announcer", "Final score")
    window.reload()
    window.read(".turn-felt", r"Next daily in 11:\d\d:\d\d")
    window.press("^Share")
    window.find("img.shared-picture")
    window.press("^Close")
    window.press("^Review")
    window.read(".turn-equation", r"20\s*Points\s*=\s*31\.37")


def test_a_ladder_game_is_played_out_and_reviewed(window):
    window.visit("/knucklebones")
    while await_turn(window):
        before = trays(window)
        window.press("", COLUMN)
        window.until(lambda old=before: trays(window) != old, "the die was not dropped")
    mine, theirs = final = trays(window)
    assert 9 in (sum(map(len, tray)) for tray in final)
    window.read(".game-result", rf"You scored {total(mine)} points?, Pip {total(theirs)}\.")
    expect_fit(window)

    window.press("^Review")
    window.read(".kb-comment", "The final table")
    assert trays(window) == final
    window.read(".kb-split", "50%")
    window.press("^First drop")
    window.read(".kb-comment", r"(You|Pip): \d in column \d")


def test_a_new_player_signs_in_and_reaches_the_board(window, server):
    window.visit("/compete")
    window.fill("^Email address", "ana@example.com")
    window.press("^Email me a code")
    window.find("label", "^Six-digit code")
    window.fill("^Six-digit code", server.last_code())
    window.press("^Keep them")
    window.fill("^Nickname", "Ana")
    window.press("^Save nickname")
    window.press("^Roll")
    window.read(".throws-left", "3 throws left")
    window.press("^Die 1:")
    window.press("^Roll")
    window.read(".throws-left", "2 throws left")
    score = window.read("button", r"Bank\s*(\d+)")[1]
    window.press("^Bank")
    window.read("main", "Banked after")
    window.reload()
    window.read(".leaderboard tr[aria-current] bdi", "^Ana$")
    window.read(".leaderboard tr[aria-current] td:last-child", f"^{score}$")


def test_a_live_match_is_played_against_a_friend_elsewhere(window, server):
    window.visit("/friends")
    for choice in ("^Knucklebones", "^Live room", "^One game", "^No clock"):
        window.press(choice, "label")
    window.fill("^Nickname", "Ana")
    window.press("^Get the link")
    window.find("label, input", "^The link to this match")
    match = f"/matches/{window.driver.current_url.rpartition('/')[2]}"

    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=60) as bo:

        def table():
            return bo.get(match).raise_for_status().json()["table"]

        bo.post("/auth/guest", json={"nickname": "Bo"}).raise_for_status()
        bo.post(f"{match}/join").raise_for_status()
        while not (now := table())["games"]:
            drops = [*now["drops"], open_column(now)]
            if now["to_move"] == 1:
                bo.put(f"{match}/moves", json={"drops": drops}).raise_for_status()
                continue
            window.until(lambda: trays(window) == now["trays"], "the friend's drop did not show")
            window.press("", COLUMN)
            window.until(lambda: table()["drops"] != now["drops"], "the drop did not arrive")

    [game] = now["games"]
    window.read(".game-result", r"You scored {} points?, Bo {}\.".format(*game["scores"]))
    assert trays(window) == game["trays"]
    expect_fit(window)


def test_a_party_is_joined_and_played_to_its_podium(window, server):
    server.clock.stop()
    party = Party(server, rounds=3)
    window.visit(party.path)
    window.fill("^Nickname", "Zed")
    window.press("^Join the party")
    window.read("main", "4 players are in")
    for number in 1, 2, 3:
        party.begin()
        window.find("h1", f"Round {number} of 3")
        expect_dice(window, party.read()["players"][3]["turn"]["throws"][0])
        window.press("^Bank")
        window.until(lambda: party.read()["players"][3]["turn"]["finished"], "no bank arrived")
        party.play()
    window.read("main", r"You (came (joint )?\d\w\w of 4|won the party)")
    window.find(".podium")


def test_an_uncaught_error_is_noticed(window):
    window.visit("/rules")
    window.driver.execute_script("reportError(new Error('Dropped'))")
    window.until(window.errors, "no error")
    window.driver.execute_script("sessionStorage.clear()")
