"""Times a first sync of 5,000 games, up from one Chromium and down to another, slowed four times.

After `make setup`: `python -m bench.first_sync`. Fails if the page freezes for over a second, shows
no progress, or ends with other games than were sent.
"""

import argparse
import sys
import time
from typing import NamedTuple

from playwright.sync_api import Page

from bench.history import stored_games
from tests.browser.ranked_path import button
from tests.browser.ranked_tools import api_calls
from tests.browser.syncing import AGREE, UP_TO_DATE, arrive, put_saves, saved
from tests.support.browser import Visitors, open_chromium
from tests.support.live import scratch_server
from tests.support.players import new_account

SLOWDOWN = 4
LIMIT_MS = 1000
TIMEOUT_MS = 300_000
WATCH = """() => {
  const seen = (window.seen = { freeze: 0, steps: new Set() });
  let last = performance.now();
  requestAnimationFrame(function onFrame() {
    seen.freeze = Math.max(seen.freeze, performance.now() - last);
    last = performance.now();
    const bar = document.querySelector(".sync-moving progress");
    if (bar) seen.steps.add(bar.value);
    requestAnimationFrame(onFrame);
  });
}"""


class _Run(NamedTuple):
    requests: int
    seconds: float
    freeze_ms: float
    """The longest wait between two frames."""
    steps: int
    """How many different values the progress bar showed."""


def _agree(page: Page) -> _Run:
    button(page, AGREE).wait_for()
    page.wait_for_load_state("networkidle")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    calls = api_calls(page)
    page.evaluate(WATCH)
    start = time.perf_counter()
    button(page, AGREE).click()
    page.get_by_text(UP_TO_DATE).wait_for(timeout=TIMEOUT_MS)
    seconds = time.perf_counter() - start
    return _Run(len(calls), seconds, *page.evaluate("[seen.freeze, seen.steps.size]"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    games = parser.parse_args().games
    saves = stored_games(games // 2, games - games // 2)
    with (
        scratch_server() as server,
        open_chromium() as browser,
        Visitors(browser, server.url) as visitors,
    ):
        ana = new_account(server.hall, "Ana")
        pages = {"up": visitors.new_page(), "down": visitors.new_page()}
        stored = {f"dicehall.{name}": {"version": 1, "data": saves[name]} for name in saves}
        put_saves(pages["up"], stored)
        runs = {way: _agree(arrive(pages[way], server, ana)) for way in pages}
        whole = all(saved(pages["down"], name) == saves[name] for name in saves)

    print("| way | requests | seconds | longest freeze, ms | steps shown |\n|---|---|---|---|---|")
    for way, run in runs.items():
        print(f"| {way} | {run.requests} | {run.seconds:.1f} | {run.freeze_ms:.0f} | {run.steps} |")
    if not whole:
        print("The second browser's games differ from the first's.")
    return int(not whole or any(run.freeze_ms > LIMIT_MS or not run.steps for run in runs.values()))


if __name__ == "__main__":
    sys.exit(main())
