from itertools import islice

import pytest
from playwright.sync_api import expect

from dicehall.core.dice_stream import stream
from dicehall.daily import deals
from tests.browser.ranked_path import button
from tests.browser.ranked_tools import open_as
from tests.browser.syncing import key_of
from tests.support.browser import PLAIN_HTTP_HOST, visit
from tests.support.players import new_account, play_today

PROOF = "**/api/v1/daily/*/proof"


@pytest.fixture
def closed(server):
    """Two closed days, both dealt, the later one last."""
    days = []
    for _ in range(2):
        days.append(server.clock.day)
        deals.seed_of(server.hall, server.clock.day)
        server.clock.advance(days=1)
    return days


def test_a_closed_day_checks_out_on_plain_http_and_shows_its_dice(page, server, closed):
    visit(page, f"http://{PLAIN_HTTP_HOST}:{server.port}/fairness")
    assert page.evaluate("crypto.subtle") is None
    for day in reversed(closed):
        dealt = list(islice(stream(deals.seed_of(server.hall, day)), 16))
        for row, start in enumerate(range(0, 16, 4)):
            faces = " ".join(map(str, dealt[start : start + 4]))
            expect(page.locator(".dealt-dice .dice-row").nth(row)).to_have_accessible_name(faces)
        expect(page.get_by_text("The signature is genuine.")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
        button(page, "Earlier day").click()


def test_days_without_a_proof_say_why(page, server, closed):
    for day, told in [
        (server.clock.day, "Still secret"),
        ("2020-01-01", "No dice that day"),
        ("2027-02-30", "isn't a date"),
    ]:
        visit(page, f"/fairness?day={day}")
        expect(page.get_by_text(told)).to_be_visible()


def test_a_swapped_proof_shows_no_dice(page, closed):
    earlier, later = (page.request.get(f"/api/v1/daily/{day}/proof").json() for day in closed)
    for served, told in [
        (earlier | {"day": later["day"]}, "not this day's"),
        (later | {"signature": earlier["signature"]}, "not genuine"),
    ]:
        page.route(PROOF, lambda route, _, served=served: route.fulfill(json=served))
        visit(page, "/fairness")
        expect(page.get_by_role("alert")).to_contain_text(told)
        expect(page.locator(".dealt-dice")).to_have_count(0)


def test_a_changed_key_is_pointed_out_until_it_is_accepted(page, closed):
    visit(page, "/fairness")
    expect(page.get_by_text("This browser noted the key")).to_be_visible()
    page.route("**/daily/key", lambda route: route.fulfill(json={"public_key": "b3RoZXI="}))
    for _ in range(2):
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("The key has changed")

    button(page, "Remember the new key").click()
    expect(page.get_by_role("alert")).to_contain_text("This day's key is not the one")


def test_ones_own_turn_is_checked_against_the_proof(page, server):
    ana = new_account(server.hall, "Ana")
    play_today(server.hall, ana.player, [[0, 2]])
    open_as(page, server, ana)
    expect(page.get_by_role("heading", name="You scored")).to_be_visible()
    server.clock.advance(days=1)
    visit(page, "/fairness")
    expect(page.get_by_text("dealt from these very dice")).to_be_visible()

    page.evaluate(
        """(key) => {
      const save = JSON.parse(localStorage[key]);
      const last = Object.values(save.data)[0].throws[1];
      last[1] = (last[1] % 6) + 1;
      localStorage[key] = JSON.stringify(save);
    }""",
        key_of(page, "turns"),
    )
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("had other dice")
