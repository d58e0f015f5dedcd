"""Times History and Statistics with 5,000 stored games, in Chromium slowed four times.

After `make setup`: `python -m bench.history`. Fails if a median is over a second.

Usable is the first frame after the living page has replaced the prerendered one. Judged is when
every figure shows. DevTools does not slow the worker, so that column flatters a first visit.
"""

import argparse
import json
import random
import statistics
import sys
from datetime import UTC, datetime, timedelta
from typing import Any

from playwright.sync_api import Browser

from dicehall.games.knucklebones.rules import Game, Series, drop
from tests.support.browser import open_chromium
from tests.support.live import scratch_server

Saves = dict[str, dict[str, Any]]

SLOWDOWN = 4
LIMIT_MS = 1000
OPPONENTS = ["novice", "apprentice", "player", "expert", "master", "oracle"]
JUDGED = {
    "/history": "() => !document.querySelector('.history-list').textContent.includes('…')",
    "/stats": "() => !document.querySelector('.stats .loading')",
}
NOTE_USABLE = """window.usable = new Promise((done) => {
  const afterFrame = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  new MutationObserver(afterFrame).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
});"""


def _match(chance: random.Random, ended: datetime) -> dict[str, Any]:
    series, moves = Series(best_of=3), ""
    while not series.over:
        game = series.current
        room = [n for n, column in enumerate(game.trays[game.to_move]) if len(column) < 3]
        die, column = chance.randint(1, 6), chance.choice(room)
        moves += f"{die}{column + 1}"
        game = drop(game, die, column)
        if game.over:
            series = Series(3, (*series.finished, game), Game(first=1 - game.first))
        else:
            series = series._replace(current=game)
    at = round(1000 * ended.timestamp())
    return {"opponent": chance.choice(OPPONENTS), "at": at, "first": 0, "moves": moves}


def _turn(chance: random.Random, day: str) -> dict[str, Any]:
    throws = [[chance.randint(1, 6) for _ in range(4)]]
    holds = [sorted(chance.sample(range(4), chance.randint(0, 3))) for _ in range(3)]
    for hold in holds:
        throws.append([throws[-1][n] if n in hold else chance.randint(1, 6) for n in range(4)])
    return {"mode": "casual", "day": day, "throws": throws, "holds": holds}


def stored_games(matches: int, turns: int) -> Saves:
    """Random play, a match and a casual daily each day until today."""
    chance, now = random.Random(1), datetime.now(UTC)
    days = [(now - timedelta(days=n)).date().isoformat() for n in range(turns)]
    return {
        "ladder": {f"m{n}": _match(chance, now - timedelta(days=n)) for n in range(matches)},
        "turns": {f"casual:{day}": _turn(chance, day) for day in days},
    }


def _time(browser: Browser, url: str, saves: Saves, path: str) -> tuple[float, float]:
    """A visit with the site's files at hand, but no judgement cached."""
    with browser.new_context(base_url=url, viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.goto(path, wait_until="networkidle")
        page.goto("/robots.txt")
        texts = {f"dicehall.{key}": json.dumps({"version": 1, "data": saves[key]}) for key in saves}
        page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
        page.add_init_script(NOTE_USABLE)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(path)
        usable = page.evaluate("window.usable")
        while not page.evaluate(JUDGED[path]):
            page.wait_for_timeout(20)
        return usable, page.evaluate("performance.now()")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    games = options.games
    slowest = 0.0
    print("| ladder matches | turns | page | usable, ms | judged, ms |\n|---|---|---|---|---|")
    with scratch_server() as server, open_chromium() as browser:
        for matches in (games, games // 2, 0):
            saves = stored_games(matches, games - matches)
            for path in JUDGED:
                runs = [_time(browser, server.url, saves, path) for _ in range(options.runs)]
                usable, judged = (statistics.median(each) for each in zip(*runs, strict=True))
                slowest = max(slowest, usable)
                print(f"| {matches} | {games - matches} | `{path}` | {usable:.0f} | {judged:.0f} |")
    return int(slowest > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
