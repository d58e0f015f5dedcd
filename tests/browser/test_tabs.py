"""The five tabs, what they lead to, the badge, and the toasts in the beam."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.friends import Match
from tests.browser.layout import CONDITIONS, Sweep
from tests.browser.ranked_path import button, link
from tests.browser.ranked_tools import open_as_ana
from tests.browser.screens import ROUTES
from tests.browser.syncing import practice_save, put_saves
from tests.support.browser import SIZES, visit

TABS = {
    "Today": ["/", "/practice", "/review", "/rules"],
    "Knucklebones": ["/anyone", *(route for route in ROUTES if route.startswith("/knucklebones"))],
    "Compete": ["/c", "/club", "/clubs", "/compete", "/fairness", "/rating"],
    "Friends": ["/friends", "/m", "/p", "/party", "/rival", "/table"],
    "Me": [
        "/blocked",
        "/collection",
        "/history",
        "/me",
        "/mistakes",
        "/privacy",
        "/settings",
        "/stats",
    ],
}
LINK_ONLY = {"/404", "/c", "/club", "/m", "/p", "/review", "/rival", "/knucklebones/review"}
"""Each shows one invitation, club, match, party, rival or game, and so needs a link to it."""

# The taps from the home page, and the address or the control that they must end on.
FOR_ALL = {
    "the casual daily": (["Roll"], ".turn-score .sum"),
    "practice": (["Practise"], "/practice"),
    "the rules of Four Throws": (["How to play"], "/rules"),
    "the puzzles": (["Puzzles"], "/knucklebones/puzzles"),
    "Knucklebones": (["Knucklebones"], "/knucklebones"),
    "the opponents": (["Knucklebones", "Opponents"], "dialog"),
    "a rated game": (["Knucklebones", "Rated game"], "/anyone"),
    "two at one device": (["Knucklebones", "Two players"], "/knucklebones#two-players"),
    "the rules of Knucklebones": (["Knucklebones", "Rules"], "/knucklebones/help"),
    "analysis": (["Knucklebones", "Analysis"], "/knucklebones/analysis"),
    "the ranked daily": (["Ranked daily"], "/compete"),
    "the ratings": (["Compete", "(Knucklebones r|R)ating"], "/rating"),
    "clubs": (["Compete", ".*[Cc]lub"], "/clubs"),
    "my matches": (["Friends"], "/friends"),
    "a new challenge": (["Friends"], "text=Get the link"),
    "a party": (["Friends", "Host a party"], "/party"),
    "the table game": (["Friends", "The table game"], "/table"),
    "me": (["Me"], "/me"),
    "tables and dice": (["Me", "Tables and dice"], "/collection"),
    "settings": (["Me", "Settings"], "/settings"),
    "export and import": (["Me", "Export and import"], "/stats#export"),
    "fair dice": (["Menu", "Fair dice"], "/fairness"),
    "privacy": (["Menu", "Privacy"], "/privacy"),
}
SIGNED_OUT = {
    "signing in": (["Me"], "text=Email me a code"),
    "the boards": (["Compete"], "#boards"),
}
LOOKING_BACK = {
    "History": (["Me", "History"], "/history"),
    "mistakes": (["Me", "Retry my mistakes"], "/mistakes"),
    "blocks": (["Me", "Blocked players"], "/blocked"),
    "statistics": (["Me", "Statistics"], "/stats"),
}
SIGNED_IN = {
    "the boards": (["Compete", "Boards"], "#boards"),
    "an avatar": (["Me", ".*avatar"], "dialog"),
    "a new nickname": (["Me", "Change nickname"], "dialog"),
    "deleting the account": (["Me", "Delete account"], "dialog"),
    "signing out": (["Me", "Sign out"], "dialog"),
}
OFFERED = {
    "newcomer": FOR_ALL | SIGNED_OUT,
    "player": FOR_ALL | SIGNED_OUT | LOOKING_BACK,
    "account": FOR_ALL | LOOKING_BACK | SIGNED_IN,
}
SCREENS = {"upright": SIZES["small"], "sideways": (667, 375), "desktop": SIZES["desktop"]}

COVERED = """() => {
  const toast = document.querySelector(".toast p").getBoundingClientRect();
  const meets = ({ left, right, top, bottom }) =>
    left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
  const parts = [...document.querySelectorAll(".beam :is(a, button), main *")];
  const covered = parts.filter((part) => meets(part.getBoundingClientRect()));
  const inView = toast.top >= 0 && toast.right <= innerWidth && toast.bottom <= innerHeight;
  return [...covered.map((part) => part.className), ...(inView ? [] : ["out of view"])];
}"""


def tabs(page):
    return page.locator(".main-links a")


def tap(page, name):
    """Roles find only what is shown. A name may go on, as a row's or a card's does."""
    named = re.compile(rf"^{name}s?\b")
    control = page.get_by_role("link", name=named).or_(page.get_by_role("button", name=named))
    control.first.click()


def test_every_page_has_a_tab_and_a_way_in():
    assert sorted(route for routes in TABS.values() for route in routes) == sorted(
        set(ROUTES) - {"/404"}
    )
    reached = {end.partition("#")[0] for _, end in OFFERED["player"].values()}
    assert set(ROUTES) - reached - {"/"} == LINK_ONLY


@pytest.mark.prove
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("who", OFFERED)
def test_everything_is_two_taps_from_the_home_page(new_page, server, who, screen):
    width, height = SCREENS[screen]
    size = "desktop" if screen == "desktop" else "phone"
    page = new_page(size, viewport={"width": width, "height": height})
    if who != "newcomer":
        put_saves(page, practice_save(1))
    if who == "account":
        open_as_ana(page, server, "/me")
        expect(button(page, "Sign out")).to_be_visible()
    # Last, since a turn under way has the bonuses in the place of the day's three.
    for thing, (taps, end) in reversed(OFFERED[who].items()):
        assert len(taps) <= 2
        visit(page, "/")
        for name in taps:
            tap(page, name)
            page.wait_for_load_state()
            page.wait_for_selector("html[data-ready]", state="attached")
        if end.startswith("/"):
            expect(page, thing).to_have_url(re.compile(rf"^{server.url}{end}(#|$)"))
            expect(page.locator("h1"), thing).not_to_have_count(0)
        else:
            expect(page.locator(end), thing).to_be_visible()


@pytest.mark.prove
def test_each_page_marks_its_tab_and_shows_a_newcomer_nothing_to_look_back_on(page):
    for tab, routes in TABS.items():
        for route in routes:
            visit(page, f"{route}/none" if route in ("/c", "/m") else route)
            expect(page.locator(".main-links [aria-current]"), route).to_have_text(tab)
            expect(page.locator("main .loading")).to_have_count(0)
            for name in "History", "Retry my mistakes":
                expect(page.get_by_role("link", name=name), route).to_have_count(0)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR", "es-ES"])
def test_the_narrowest_phone_shows_the_tabs_and_all_of_today_before_play(new_page, locale):
    page = visit(new_page(locale=locale, viewport={"width": 320, "height": 568}), "/")
    expect(tabs(page)).to_have_count(5)
    ways = page.locator(".main-links a, .today-card, main a")
    for way in ways.all():
        expect(way).to_be_in_viewport(ratio=0.99)
    assert all(tab.bounding_box()["width"] >= 44 for tab in tabs(page).all())
    assert ways.evaluate_all("(all) => all.every((a) => a.scrollWidth <= a.clientWidth)")
    leads_to = page.locator("main a").evaluate_all("(all) => all.map((a) => a.pathname)")
    assert {"/rules", "/practice", "/compete", "/knucklebones"} < set(leads_to)


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_an_empty_list_of_matches_does_not_hide_the_games_at_one_device(new_page, size):
    page = visit(new_page(size), "/friends")
    expect(page.get_by_text("No matches yet")).to_be_visible()
    expect(page.get_by_role("heading", name="At one device")).to_be_in_viewport()


def test_the_first_throw_brings_the_bonuses_and_leaves_the_felt_as_it_was(new_page):
    page = visit(new_page("small"), "/")
    felt, bonuses = page.locator(".turn-felt"), page.locator(".bonuses")
    expect(bonuses).to_be_hidden()
    before = felt.bounding_box()
    moves.roll(page)
    expect(bonuses).to_be_visible()
    assert felt.bounding_box() == before


@pytest.mark.prove
def test_the_badge_is_on_the_menu_where_the_tabs_are(page, new_page):
    Match(page, new_page(), kind="challenge")
    expect(visit(page, "/friends").locator(".my-matches .call")).to_be_visible()
    visit(page, moves.GAME_REVIEW)
    expect(tabs(page).first).to_be_hidden()
    expect(page.get_by_role("img", name="A match is waiting for you")).to_have_text("1")
    moves.press(page, "Menu")
    expect(page.locator("#menu").get_by_role("link", name="Friends")).to_contain_text("1")


@pytest.mark.prove
def test_me_keeps_a_players_own_things_with_the_server_out_of_reach(page, server):
    put_saves(page, practice_save(1))
    open_as_ana(page, server, "/me")
    expect(page.get_by_role("heading", name="Ana")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    for heading in "Ana", "Your account is out of reach":
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.get_by_role("link", name="History")).to_be_visible()
    page.unroute("**/api/**")
    button(page, "Try again").click()
    expect(page.get_by_text("out of reach")).to_have_count(0)
    expect(link(page, "Me")).to_have_attribute("aria-current", "page")


@pytest.mark.prove
def test_a_toast_covers_nothing_at_any_size(new_page):
    page = visit(new_page("desktop"), "/")
    sweep = Sweep(page)
    page.locator(".toast").evaluate(
        "(toast, text) => toast.append(Object.assign(document.createElement('p'), text))",
        {"textContent": "That part of the game didn't load. Check your connection and reload."},
    )
    covered = {name: sweep.impose(name).evaluate(COVERED) for name in CONDITIONS}
    assert covered == {name: [] for name in CONDITIONS}
    assert sweep.layout_faults() == []
