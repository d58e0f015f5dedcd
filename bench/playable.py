"""Times how soon the two game pages are playable on a slow phone, here and in version 0.2.

After `make setup`: `python -m bench.playable`. Fails if a ratio of medians is over 0.75.

Each visit has a cold cache, 150 ms of latency, 1.6 Mbit/s and a CPU slowed four times. Playable is
the end of the first frame in which the living page shows the game's first control. A finger then
taps it at once, and moved is the end of the frame that shows the move. So work that is only put
off until after the first frame still shows.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.promises.releases import ROOT, built
from tests.support.browser import SIZES, open_chromium
from tests.support.process import serving

LIMIT = 0.75
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
FIRST_MOVES = {
    "/": ("button[aria-keyshortcuts=R]:not([aria-disabled=true])", ".turn-score .sum"),
    "/knucklebones": (".column-buttons button:not([aria-disabled=true])", ".tray .placed"),
}
"""For each page, the control to tap, and what appears once the tap has worked."""
WATCH = """(selectors) => {
  const shown = (selector) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      const element = document.querySelector(`html[data-ready] ${selector}`);
      if (!element) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => {
        const at = performance.now();
        const { x, y, width, height } = element.getBoundingClientRect();
        done([at, x + width / 2, y + height / 2]);
      }, { priority: "user-blocking" }));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  window.moments = selectors.map(shown);
}"""
AWAIT = """(n) => Promise.race([
  moments[n],
  new Promise((_, fail) => setTimeout(fail, 30_000, new Error("The first move never came."))),
])"""


class Visit(NamedTuple):
    playable: float
    moved: float


@contextmanager
def site_of(checkout: Path) -> Iterator[str]:
    command = checkout / ".venv/bin/dicehall"
    with TemporaryDirectory() as data, serving(data, command=command) as server:
        yield server.url


def visit(browser: Browser, site: str, path: str, locale: str, slowdown: float) -> Visit:
    width, height = SIZES["phone"]
    with browser.new_context(
        viewport={"width": width, "height": height}, is_mobile=True, has_touch=True, locale=locale
    ) as context:
        page = context.new_page()
        page.add_init_script(f"({WATCH})({list(FIRST_MOVES[path])})")
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

        def moment(n: int) -> list[float]:
            """Playwright's own `evaluate` would first run a script of its own in the page."""
            asked = {"expression": f"({AWAIT})({n})", "awaitPromise": True, "returnByValue": True}
            answer = devtools.send("Runtime.evaluate", asked)
            if "exceptionDetails" in answer:
                sys.exit(f"{site}{path}: {answer['exceptionDetails']['text']}")
            return list(answer["result"]["value"])

        page.goto(site + path, wait_until="commit")
        playable, x, y = moment(0)
        page.touchscreen.tap(x, y)
        return Visit(playable, moment(1)[0])


def medians(visits: list[Visit]) -> Visit:
    return Visit(*map(statistics.median, zip(*visits, strict=True)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--locale", default="en-GB")
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU")
    options = parser.parse_args()
    ratios = []
    with site_of(built("0.2")) as old, site_of(ROOT) as new, open_chromium() as browser:
        print("| page | until | 0.2, ms | now, ms | ratio |\n|---|---|---|---|---|")
        for path in FIRST_MOVES:
            visits: dict[str, list[Visit]] = {old: [], new: []}
            for run in range(1 + options.runs):
                for site in (old, new) if run % 2 else (new, old):
                    visits[site].append(
                        visit(browser, site, path, options.locale, options.slowdown)
                    )
            # The first visit only warms the server.
            before, now = medians(visits[old][1:]), medians(visits[new][1:])
            for name, was, took in zip(Visit._fields, before, now, strict=True):
                print(f"| `{path}` | {name} | {was:.0f} | {took:.0f} | {took / was:.2f} |")
            ratios.append(now.playable / before.playable)
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
