"""Times how long a drop in a live room takes to show in the other player's browser.

After `make setup`: `python -m bench.live_move`.

Each delay runs from the key press until the other page shows that the turn has passed to it.
A pair with sockets takes turns with a pair whose sockets are blocked, a game at a time.
"""

import random
import statistics
import sys
import time
from typing import Any

from playwright.sync_api import Browser, Page

from tests.support.browser import block_sockets, open_chromium
from tests.support.live import scratch_server

DROPS = 30
TARGET_MS = 1000
TARGET_RATIO = 0.2
NOTE_THE_TURN = """() => {
  window.turnCame = new Promise((resolve) => {
    const seen = () => document.title.startsWith("Your turn") && resolve(Date.now());
    new MutationObserver(seen).observe(document.querySelector("title"), { childList: true });
  });
}"""


def call(page: Page, method: str, path: str, body: object = None) -> dict[str, Any]:
    answer = page.request.fetch(
        f"/api/v1{path}", method=method, data=body, fail_on_status_code=True
    )
    return dict(answer.json())


def time_one_game(players: list[Page]) -> list[float]:
    settings = {"game": "knucklebones", "kind": "live", "best_of": 1}
    match_id = call(players[0], "POST", "/matches", settings)["id"]
    table = call(players[1], "POST", f"/matches/{match_id}/join")["table"]
    for page in players:
        page.goto(f"/m/{match_id}")
        page.get_by_role("button", name="Match options").wait_for()

    delays = []
    while sum(map(len, tray := table["trays"][table["to_move"]])) < 8:
        mover, other = players[table["to_move"]], players[1 - table["to_move"]]
        column = next(at for at, dice in enumerate(tray) if len(dice) < 3)
        mover.wait_for_function("() => document.title.startsWith('Your turn')")
        other.evaluate(NOTE_THE_TURN)
        other.wait_for_timeout(random.uniform(300, 1500))  # Players do not move in step with polls.
        sent = time.time() * 1000
        with mover.expect_response("**/moves") as answer:
            mover.keyboard.press(str(column + 1))
        delays.append(other.evaluate("() => window.turnCame") - sent)
        table = answer.value.json()["table"]
    return delays


def _two_players(browser: Browser, url: str, *, polling: bool) -> list[Page]:
    players = [browser.new_page(base_url=url, locale="en") for _ in range(2)]
    for page, nickname in zip(players, ("Ana", "Bo"), strict=True):
        call(page, "POST", "/auth/guest", {"nickname": nickname})
        if polling:
            block_sockets(page)
    return players


def main() -> int:
    delays: dict[str, list[float]] = {"sockets": [], "polling": []}
    with scratch_server() as server, open_chromium() as browser:
        pairs = {way: _two_players(browser, server.url, polling=way == "polling") for way in delays}
        while len(delays[way := min(delays, key=lambda each: len(delays[each]))]) < DROPS:
            delays[way] += time_one_game(pairs[way])
            for page in pairs[way]:
                page.goto("about:blank")
    medians = {way: statistics.median(each) for way, each in delays.items()}
    for way, each in delays.items():
        print(f"{way}, {len(each)} drops: median {medians[way]:.0f} ms, slowest {max(each):.0f} ms")
    ratio = medians["sockets"] / medians["polling"]
    print(f"ratio {ratio:.2f}")
    return int(ratio > TARGET_RATIO or max(map(max, delays.values())) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
