"""Every page, the states of play that a lone visitor can reach, clubs and sync, for the sweeps."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import knucklebones, moves, puzzles
from tests.browser.clubs import CLUB_SCREENS
from tests.browser.next_day import NEXT_DAY_SCREENS
from tests.browser.notifications import NOTIFICATION_SCREENS
from tests.browser.offers import OFFER_SCREENS
from tests.browser.party_ends import PARTY_END_SCREENS
from tests.browser.party_lobby_screens import PARTY_LOBBY_SCREENS
from tests.browser.party_rounds import ROUND_SCREENS
from tests.browser.prizes import PRIZE_SCREENS
from tests.browser.ranked_tools import open_as_ana
from tests.browser.rivals import RIVAL_SCREENS
from tests.browser.syncing import SYNC_SCREENS
from tests.support.browser import visit

PAGES = Path(__file__).parents[2] / "frontend/src/pages"
ROUTES = sorted(
    f"/{file.relative_to(PAGES).with_suffix('').as_posix()}".removesuffix("index")
    for file in PAGES.rglob("*.tsx")
)
SAVES = json.loads((moves.FIXTURES / "saves-v1.json").read_bytes())


def restore(page, saves=SAVES):
    """Gives the browser the saves of someone who has played everything, on the last such day."""
    page.clock.set_fixed_time("2028-03-01T18:00:00Z")
    texts = {key: json.dumps(save) for key, save in saves.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")


def opens(button, selector):
    def step(page):
        moves.press(page, button)
        expect(page.locator(selector)).to_be_visible()

    return step


def shows(selector):
    return lambda page: expect(page.locator(selector).first).to_be_visible()


def hold(page):
    moves.press(page, "Die 2:")


def win_the_match(page):
    won = next(iter(SAVES["dicehall.ladder"]["data"].values()))
    sitting = SAVES["dicehall.knucklebones"]["data"] | {"rival": "novice", "moves": won["moves"]}
    restore(page, {"dicehall.knucklebones": {"version": 1, "data": sitting}})
    expect(page.get_by_role("heading", name="You beat Pip!")).to_be_visible()


def lose_the_server(page):
    page.route("**/api/**", lambda route: route.abort())
    page.reload()


def finish_face_to_face(page):
    pair = {"names": ["Ana", "Wolfgang Amadeus Moz"], "matchesWon": [2, 1], "faceToFace": True}
    match = knucklebones.sitting(rival="local", moves=knucklebones.WON_MATCH, seen=1) | pair
    restore(page, {"dicehall.knucklebones-two": {"version": 1, "data": match}})
    expect(page.get_by_role("heading", name="Ana wins the match")).to_be_visible()


def give_nickname(page):
    page.get_by_label("Nickname").fill("Ana")
    moves.press(page, "Find an opponent")
    expect(page.locator(".queue-wait")).to_be_visible()


def choose_avatar(page, server):
    open_as_ana(page, server, "/me")
    opens("Change your avatar", ".avatar-gallery footer")(page)


STATES = {
    "daily, mid-turn": ("/", moves.roll, hold),
    "daily, finished": ("/", moves.play_turn, shows(".verdict")),
    "daily, its picture": ("/", moves.play_turn, opens("Share", "img.shared-picture")),
    "menu": ("/", opens("Menu", "#menu")),
    "menu, with the tabs": (moves.GAME_REVIEW, opens("Menu", "#menu")),
    "me, with games": ("/me", restore, shows(".level-line a")),
    "me, offline": ("/me", lose_the_server, shows("text=out of reach")),
    "practice, coached": ("/practice", restore, hold),
    "turn review": (moves.TURN_REVIEW,),
    "table, on screen": ("/table", moves.start_table, moves.roll),
    "table, real dice": ("/table", restore),
    "ladder, mid-game": ("/knucklebones", restore),
    "ladder, match won": ("/knucklebones", win_the_match),
    "ladder, its picture": ("/knucklebones", win_the_match, opens("Share", "img.shared-picture")),
    "ladder, opponents": ("/knucklebones", opens("Opponents", "dialog")),
    "free game": ("/knucklebones#free=oracle", shows(".column-buttons")),
    "two players": ("/knucklebones#two-players", restore),
    "two players, a running score": ("/knucklebones#two-players", finish_face_to_face),
    "two players, names": (
        "/knucklebones#two-players",
        finish_face_to_face,
        opens("Players", "dialog"),
    ),
    "tutorial": ("/knucklebones#tutorial", shows(".column-buttons")),
    "game review": (moves.GAME_REVIEW, shows("text=Blunder")),
    "game review, a mistake": (
        "/knucklebones/review#drops=pbpepq&side=2&at=6",
        shows("[data-mark=mistake]"),
    ),
    "game review, an onlooker's": (
        "/knucklebones/review#near=Alexandra&far=Alexander&view=onlooker&drops=pbpepq",
        shows("text=Blunder"),
    ),
    "analysis, a reason": ("/knucklebones/analysis#2-22-1_6-0-554_5", shows(".pointed")),
    "analysis, a trade-off": (
        "/knucklebones/analysis#2-2-41_443-0-235_5",
        shows("text=On balance"),
    ),
    "puzzle, missed": (puzzles.PATH, puzzles.miss_the_first),
    "puzzles, finished": (puzzles.PATH, puzzles.finish),
    "puzzles, earlier days": (puzzles.PATH, opens("Earlier days", "dialog")),
    "statistics, filled": ("/stats", restore),
    "statistics, puzzles": ("/stats", lambda page: restore(page, puzzles.THREE_DAYS)),
    "history, puzzles": ("/history", lambda page: restore(page, puzzles.THREE_DAYS)),
    "history, filled": ("/history", restore),
    "mistakes, waiting": ("/mistakes", restore),
    "mistakes, a drop": ("/mistakes#knucklebones", restore, shows(".column-buttons")),
    "mistakes, a hold retried": ("/mistakes#four-throws", restore, opens("Bank", ".drill-lesson")),
    "queue, waiting": ("/anyone", give_nickname),
    "queue, warming up": ("/anyone", give_nickname, opens("Warm up", ".column-buttons")),
    "lost invitation": ("/m/no-such-match", shows("h1")),
}
SCREENS = {route: (route,) for route in ROUTES} | STATES | PRIZE_SCREENS
ACCOUNT_SCREENS = (
    CLUB_SCREENS
    | OFFER_SCREENS
    | PARTY_END_SCREENS
    | RIVAL_SCREENS
    | SYNC_SCREENS
    | NEXT_DAY_SCREENS
    | NOTIFICATION_SCREENS
    | ROUND_SCREENS
    | PARTY_LOBBY_SCREENS
    | {"me, choosing an avatar": choose_avatar}
)
EVERY_SCREEN = [*SCREENS, *ACCOUNT_SCREENS]


def switch_language(page, language):
    """Brings the screen back from its saves, in another language."""
    settings = SAVES["dicehall.settings"]
    save = json.dumps(settings | {"data": settings["data"] | {"language": language}})
    page.evaluate("(save) => { localStorage['dicehall.settings'] = save; }", save)
    page.reload()
    page.wait_for_selector(f"html[data-ready][lang={language}]", state="attached")
    expect(page.locator("main .loading")).to_have_count(0)


def show(page, screen, server=None):
    """An account's screens need people, whom they put on the `server`."""
    if screen in ACCOUNT_SCREENS:
        ACCOUNT_SCREENS[screen](page, server)
    else:
        path, *steps = SCREENS[screen]
        visit(page, path)
        for step in steps:
            step(page)
    expect(page.locator("main .loading")).to_have_count(0)
    return page
