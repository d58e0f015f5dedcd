"""Meters and prices a whole party of forty with a television: `python -m bench.costs.party`."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import tests.conftest  # noqa: F401 - replaces the shell's AWS settings with dummies.
from bench.costs import prices
from bench.costs.meter import Usage
from bench.costs.party_pages import PAGE_BYTES, PAGE_FILES, Page, Phone
from bench.costs.room import Lines, total
from bench.costs.steps import Steps
from bench.costs.tables import print_rows
from bench.costs.visits import Site, open_site
from dicehall.parties.limits import MOST_PRESENT
from tests.parties.support import begin
from tests.support.people import Person

GAMES = "four-throws", "knucklebones"
SECONDS_BETWEEN_ARRIVALS, BREAK_SECONDS, PODIUM_SECONDS = 2, 30, 120


class Metered(NamedTuple):
    game: str
    steps: Mapping[str, list[Usage]]
    socket_minutes: float


def meter_party(game: str) -> Metered:
    """It opens a site of its own, whose clock it moves on, so no other may be open."""
    lots = Random(0)
    with (
        open_site(100) as site,
        patch("dicehall.parties.lifecycle.secrets", token_hex=lambda n: lots.randbytes(n).hex()),
        patch("dicehall.matches.lifecycle.secrets", token_hex=lambda n: lots.randbytes(n).hex()),
    ):
        return _Room(site, lots).hold_party(game)


class _Room:
    def __init__(self, site: Site, lots: Random) -> None:
        self._site, self._lots, self._steps = site, lots, Steps(site.backend)
        self._pages: list[Page] = []

    def hold_party(self, game: str) -> Metered:
        steps, host = self._steps, self._guest(0)
        party = steps.take("opening the party", host.post, "/parties", {"game": game}).json()
        television = Page(steps, Person(self._site.backend, self._site.clock), party["id"])
        self._pages.append(television)
        for number in range(MOST_PRESENT):
            phone = Phone(steps, self._guest(number) if number else host, party["id"], self._lots)
            phone.join()
            self._pages.append(phone)
            self._wait(SECONDS_BETWEEN_ARRIVALS)
        for number in range(1, party["rounds"] + 1):
            self._wait(BREAK_SECONDS)
            steps.take("beginning a round", begin, host, party["id"], number)
            self._wait(1)
            while television.party["status"] == "playing":
                self._wait(1)
        assert not any(each["left"] or each["idle"] for each in television.party["players"])
        self._wait(PODIUM_SECONDS)
        for page in self._pages:
            page.close()
        return Metered(game, steps.taken, sum(page.socket_seconds for page in self._pages) / 60)

    def _guest(self, number: int) -> Person:
        person = Person(self._site.backend, self._site.clock)
        return self._steps.take("becoming a guest", person.as_guest, f"Guest {number}")

    def _wait(self, seconds: int) -> None:
        for _ in range(seconds):
            self._site.clock.advance(seconds=1)
            for page in self._pages:
                page.live_a_second()


def party_price(party: Metered) -> Lines:
    """For each step, how often it comes, and the dollars for all of those times."""
    lines: Lines = {
        name: (len(usages), sum(sum(prices.of_request(each).values()) for each in usages))
        for name, usages in party.steps.items()
    }
    minutes, pages = party.socket_minutes, MOST_PRESENT + 1
    download = sum(prices.at_the_edge(PAGE_BYTES, PAGE_FILES[party.game]).values())
    return lines | {
        "a socket's minute": (minutes, minutes * prices.SOCKET_MINUTE),
        "downloading the page": (pages, pages * download),
    }


def print_party(party: Metered) -> None:
    lines, rows = party_price(party), []
    for name, (times, dollars) in lines.items():
        usages = party.steps.get(name, [])
        counts = (sum(getattr(u, part) for u in usages) for part in ("reads", "writes", "frames"))
        size = sum(each.bytes_sent for each in usages) / 1e6
        rows.append(
            [name, f"{times:.0f}", *map(str, counts), f"{size:.1f}", f"{100 * dollars:.3f}"]
        )
    heading = [party.game, "times", "read units", "write units", "frames", "MB", "cents"]
    print_rows(heading, [*rows, ["total", *[""] * 5, f"{100 * total(lines):.2f}"]])


if __name__ == "__main__":
    for game in GAMES:
        print_party(meter_party(game))
