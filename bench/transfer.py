"""Counts the bytes that a cold browser receives before each game page is playable.

After `make setup`: `python -m bench.transfer`.

The count errs high: it has every response's headers, and all that the page fetches up to the end
of a first move. The service worker, which starts later, is left out.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from tests.support.browser import open_chromium
from tests.support.live import scratch_server

BUDGETS = {"/": 38_000, "/knucklebones": 46_000}
TRANSLATION_ALLOWANCE = 5_000
TUMBLE_MS = 550
LOCALES = ["en-GB", "fr-FR", "es"]


class Download(NamedTuple):
    path: str
    headers: int
    body: int


def roll(page: Page) -> None:
    """Stops the page's clock as the dice land. Only then does it fetch the turn's ending ahead."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator("button[aria-keyshortcuts=R]").click()
    page.get_by_role("button", name=re.compile(r" 1\s?: \d")).wait_for()
    page.clock.run_for(TUMBLE_MS)


def drop_and_await_the_reply(page: Page) -> None:
    page.get_by_role("button", name=re.compile(r" 1\s?: ")).click()
    page.wait_for_function(
        "() => JSON.parse(localStorage['dicehall.knucklebones']).data.moves.length >= 4"
    )


FIRST_MOVES: dict[str, Callable[[Page], None]] = {
    "/": roll,
    "/knucklebones": drop_and_await_the_reply,
}


@contextmanager
def counting_relay(site: str, downloads: list[Download]) -> Iterator[str]:
    """Stands between browser and server, since DevTools hides some of what a browser asks for."""

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            with closing(HTTPConnection(urlsplit(site).netloc)) as server:
                server.request("GET", self.path, headers=dict(self.headers))
                answer = server.getresponse()
                body = answer.read()
            fields = [f"{name}: {value}" for name, value in answer.getheaders()]
            head = "\r\n".join([f"HTTP/1.0 {answer.status} {answer.reason}", *fields, "", ""])
            downloads.append(Download(self.path, len(head), len(body)))
            self.wfile.write(head.encode() + body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        Thread(target=relay.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{relay.server_port}"
        finally:
            relay.shutdown()


def measure(browser: Browser, site: str, path: str, locale: str = "en-GB") -> list[Download]:
    downloads: list[Download] = []
    with (
        counting_relay(site, downloads) as relay,
        browser.new_context(service_workers="block", locale=locale) as context,
    ):
        page = context.new_page()
        page.goto(relay + path, wait_until="networkidle")
        page.wait_for_selector("html[data-ready]", state="attached")
        FIRST_MOVES[path](page)
    return downloads


def total(downloads: list[Download]) -> int:
    return sum(download.headers + download.body for download in downloads)


def budget(path: str, locale: str) -> int:
    return BUDGETS[path] + (0 if locale.startswith("en") else TRANSLATION_ALLOWANCE)


def report(path: str, downloads: list[Download], locale: str = "en-GB") -> str:
    rows = [f"{body:>8,} {headers:>8,}  {name}" for name, headers, body in downloads]
    verdict = f"{path} in {locale}: {total(downloads):,} of {budget(path, locale):,} bytes"
    return "\n".join([verdict, "    body  headers", *rows, ""])


def main() -> None:
    with scratch_server() as server, open_chromium() as browser:
        results = {
            (path, locale): measure(browser, server.url, path, locale)
            for path in BUDGETS
            for locale in LOCALES
        }
    for (path, locale), downloads in results.items():
        print(report(path, downloads, locale))
    if any(total(downloads) > budget(*visit) for visit, downloads in results.items()):
        sys.exit("A page is over its budget.")


if __name__ == "__main__":
    main()
