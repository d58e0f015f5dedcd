"""Addresses that people share or bookmark, and what each must show.

A release pins the addresses. What they show is kept here, so that it may be reworded.
"""

import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dicehall.backends.embedded.pages import CLIENT
from tests.support.browser import TIMEOUT_MS, Visitors, visit
from tests.support.clock import Clock
from tests.support.live import live_server

REVIEW = "/knucklebones/review"
SHOWS = {
    "/review#5566": ['img "5 5 6 6"'],
    "/review#4h4h24h-4464": ["4 4 2 4, held 4, 4 and 4", "Bank 33"],
    f"{REVIEW}#drops=dnkarnagdklmrmefqrci&side=1&rival=expert": ["lost 22\N{EN DASH}58", "Expert"],
    f"{REVIEW}#drops=pbpepq&side=2&rival=master&at=5": [
        "Alba: 6 in column 1",
        "Master",
        "You: 3 points",
    ],
    f"{REVIEW}#drops=n&side=1&from=35-0-66_2-44-0_5": ["You, column 3: 6 and 6", "37\N{EN DASH}18"],
    "/knucklebones/analysis#5-0-1_36-2-3_5": ["5-0-1 36-2-3 5"],
    "/knucklebones#from=35-0-66_2-44-0_5&rival=expert": [
        "Milo, column 2: 4 and 4",
        "Expert",
        "5 in hand",
    ],
    "/knucklebones#two-players": ["Player B, column 1", "Player A, column 1"],
    "/knucklebones#tutorial": ["Drop a die"],
    "/knucklebones#free=oracle": ["Selene, column 1", "Oracle"],
    "/knucklebones/puzzles#2027-02-27/1": ["27 Feb", "Puzzle 1"],
    "/history#knucklebones/ladder": ["History", "No games yet"],
    "/fairness?day=2027-02-27": ["27 Feb", "is genuine"],
    "/anyone#computer": ["computer"],
    "/compete#boards&day=2027-02-27&span=week": ["Ana"],
    f"{REVIEW}#drops=pbpepq&side=1&rival=local&near=Ana&far=Bo&view=onlooker": ["Ana", "Bo"],
    f"{REVIEW}#drops=pbpepq&side=1&rival=computer": ["The computer, column 1"],
    "/knucklebones#from=35-0-66_2-44-0_5&rival=local&back=%2Fhistory": ["/url: /history"],
    "/me?next=%2Fclubs": ["Email address"],
    "/stats#export": ["Export"],
    # In braces is a match or a party of the release's data folder, its club, or a rival.
    "/rival#{rival}": ["Sign in to see your rival"],
    "/c/{invitation}": ["The office"],
    "/club#{id}/puzzles": ["Sign in"],
    "/m/{waiting four-throws challenge}": ["Ana", "Four Throws", "Join the match"],
    "/m/{offered by name}": ["reserved"],
    "/m/{playing knucklebones live}#watch": ["Ana, column 1", "Bo, column 1"],
    "/p/{waiting four-throws party}": ["Ana", "Four Throws"],
    "/p/{waiting knucklebones party}#screen": ["Scan to play", "Ana", "Bo"],
    "/p/{waiting four-throws party}#watch": ["Ana", "Bo"],
    "/p/{finished four-throws party}": ["Ana", "Hal"],
}


def public_paths():
    """Every page, and every file whose name stays the same from build to build."""
    files = (file.relative_to(CLIENT) for file in CLIENT.rglob("*.*"))
    kept = (
        each for each in files if each.parts[0] != "assets" and each.suffix not in (".br", ".gz")
    )
    paths = {f"/{each.as_posix()}".removesuffix(".html").removesuffix("index") for each in kept}
    return sorted(paths - {"/404"})


@contextmanager
def stranger_at(browser, folder, facts):
    """A new browser, on a copy of a release's data folder."""
    clock = Clock(facts["now"], ticking=True)
    with (
        TemporaryDirectory() as scratch,
        live_server(shutil.copytree(folder / "data", Path(scratch, "data")), clock) as server,
        Visitors(browser, server.url, clock) as visitors,
    ):
        yield visitors.new_page()


def missing_pages(page, paths):
    return [path for path in paths if not page.request.get(path).ok]


def not_shown(page, address, texts, timeout_ms=TIMEOUT_MS):
    page.goto("about:blank")
    visit(page, address)
    deadline = time.monotonic() + timeout_ms / 1000
    while True:
        shown = page.locator("main").aria_snapshot()
        missing = [text for text in texts if text not in shown]
        if not missing or time.monotonic() > deadline:
            return missing
        page.wait_for_timeout(50)


def broken_links(page, links, facts):
    named = facts["matches"] | facts.get("parties", {}) | facts.get("club", {})
    named["rival"] = facts.get("rival")
    for link in links:
        if missing := not_shown(page, link.format_map(named), SHOWS[link]):
            yield f"{link} does not show {missing}"
