"""A party's price in docs/dev/measurements.md rests on these counts of a newcomer's requests."""

import re
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from bench.costs.party_pages import PAGE_BYTES, PAGE_FILES, WHO_IS_HERE
from dicehall.backends.embedded.site import Site
from tests.browser.friends import button, heading, sit_down
from tests.browser.parties import Party, drop
from tests.support.browser import TIMEOUT_MS, visit

ROUNDS = 3
SAFETY_POLLS = 2
"""A busy machine may leave a page in silence for long enough."""


@pytest.fixture
def asked(monkeypatch):
    """What browsers ask, by kind."""
    counts, serve = Counter(), Site.__call__

    async def count(site, scope, receive, send):
        async def weigh(message):
            counts["bytes"] += len(message.get("body", b""))
            await send(message)

        path = re.sub(r"/(\w{17}|\d+)(?=/|$)", "/…", scope["path"])
        is_file = not path.startswith(("/api/", "/ws"))
        if b"Mozilla" not in dict(scope["headers"])[b"user-agent"]:
            return await serve(site, scope, receive, send)
        counts["files" if is_file else path.removeprefix("/api/v1")] += 1
        return await serve(site, scope, receive, weigh if is_file else send)

    monkeypatch.setattr(Site, "__call__", count)
    return counts


def take_a_turn(page, party):
    view = party.read()
    if view["game"] == "four-throws":
        return button(page, re.compile("^Bank")).click()
    [table] = (each for each in view["tables"] if len(party.people) in each["seats"])
    opponent = party.people[min(table["seats"])]
    while (match := opponent.match(table["match"]))["status"] == "playing":
        if match["table"]["to_move"] == match["you"]:
            drop(opponent, match)
            continue
        with page.expect_response("**/moves"):
            button(page, re.compile(r"Drop in column \d: ")).first.click()
    return None


@pytest.mark.prove
@pytest.mark.parametrize("game", ["four-throws", "knucklebones"])
def test_a_newcomer_asks_no_more_than_is_priced(new_page, server, asked, game):
    server.clock.stop()
    party = Party(server, game, 39, rounds=ROUNDS)
    page = visit(new_page(service_workers="allow"), party.path)
    sit_down(page, "Zed", re.compile("^Join"))
    expect(heading(page, "You're in")).to_be_visible()

    def await_count(kind, count):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while asked[kind] < count:
            assert time.monotonic() < deadline, asked
            page.wait_for_timeout(50)

    # Once it has finished, a phone opens a socket and reads. A game adds one more of each.
    a_round, matches = (1, 0) if game == "four-throws" else (2, ROUNDS)
    await_count("/parties/…", 2)
    for number in range(1, ROUNDS + 1):
        party.begin()
        take_a_turn(page, party)
        await_count("/parties/…", 2 + number * a_round)
        party.play()
    await_count("/parties/…/rounds/…", ROUNDS)
    await_count("/matches/…", 2 * matches)
    page.wait_for_timeout(3000)  # By when any other page has started its service worker.

    assert asked.pop("files") <= PAGE_FILES[game]
    assert asked.pop("bytes") <= PAGE_BYTES
    del asked["/matches/…/moves"], asked["/parties/…/turns/…"]
    assert asked.pop("/matches/…", 0) <= 2 * matches + SAFETY_POLLS
    assert asked.pop("/parties/…") <= 2 + ROUNDS * a_round + SAFETY_POLLS
    assert asked.pop("/me/matches", 0) <= 1
    assert asked == {
        "/daily/overview": WHO_IS_HERE,
        "/auth/guest": 1,
        "/parties/…/join": 1,
        "/ws": 1 + ROUNDS * a_round,
        "/parties/…/rounds/…": ROUNDS,
    }
