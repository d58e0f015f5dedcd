"""Times forty throws at one instant until a television in Chromium has drawn them all.

After `make setup`: `python -m bench.parties.television`. Everyone throws three times in each of
five rounds, so every third burst also closes a round.
"""

import sys
import time
from functools import partial
from statistics import median

from playwright.sync_api import Page

from bench.parties.served import Untyped, served
from dicehall.games.four_throws.rules import MAX_HOLDS
from dicehall.parties.limits import MOST_PRESENT
from tests.parties.support import begin, gathered, throw
from tests.support.browser import open_chromium, visit
from tests.support.people import ok
from tests.support.races import at_once

ROUNDS = 5
SETTLING_MS = 2000
TARGET_MS = 1000
SHOWS = "([players, n]) => document.querySelectorAll(`[data-throws='${n}']`).length === players"
NOTE_THE_FRAME = f"""(wanted) => {{
  window.drawn = new Promise((resolve) => {{
    const done = () => setTimeout(() => resolve(Date.now()));
    const look = () => (({SHOWS})(wanted) ? done() : requestAnimationFrame(look));
    look();
  }});
}}"""


def time_round(television: Page, people: list[Untyped], party_id: str, number: int) -> list[float]:
    ok(begin(people[0], party_id, number))
    television.wait_for_function(SHOWS, arg=[len(people), 1])
    delays = []
    for holds in range(1, MAX_HOLDS + 1):
        television.wait_for_timeout(SETTLING_MS)
        television.evaluate(NOTE_THE_FRAME, [len(people), holds + 1])
        sent = time.time() * 1000
        throws = (partial(throw, each, party_id, number, [[]] * holds) for each in people)
        for answer in at_once(*throws):
            ok(answer)
        delays.append(television.evaluate("() => window.drawn") - sent)
    return delays


def main() -> int:
    with served() as site, open_chromium() as browser:
        people = site.guests(MOST_PRESENT)
        party_id = gathered(people, rounds=ROUNDS)
        page = browser.new_page(locale="en", viewport={"width": 1920, "height": 1080})
        visit(page, f"{site.process.url}/p/{party_id}#screen")
        rounds = [time_round(page, people, party_id, each + 1) for each in range(ROUNDS)]
    delays = [delay for each in rounds for delay in each]
    print(f"{len(delays)} bursts: median {median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    return int(max(delays) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
