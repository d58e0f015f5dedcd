import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    Match,
    accept,
    button,
    expect_dice,
    heading,
    invite,
    known_dice,  # noqa: F401
    lose_next_answer,
    wake,
)
from tests.support.browser import PLAIN_HTTP_HOST, block_sockets, visit


def roll(page, *held):
    for position in held:
        button(page, f"Die {position}:").click()
    button(page, "Roll").click()


@pytest.mark.prove
def test_a_challenge_is_played_in_turn_and_compared_at_the_end(new_page):
    ana, bo = new_page(), new_page("desktop")
    link = invite(ana, "Ana", "Four Throws", "Challenge")
    expect(ana.get_by_text("This link seats one friend")).to_be_visible()
    button(ana, "Play your turn now").click()
    roll(ana)
    expect_dice(ana, 5, 5, 1, 2)
    ana.reload()
    expect_dice(ana, 5, 5, 1, 2)
    roll(ana, 1, 3)
    button(ana, "Bank 19").click()
    button(ana, "Send the link").click()
    expect(ana.get_by_text("You scored 19.")).to_be_visible()
    visit(ana, "/rules")

    accept(bo, link, "Bo")
    expect(bo.get_by_text("Ana has finished.")).to_be_visible()
    expect(bo).to_have_title("Your turn · Dicehall")
    roll(bo)
    roll(bo, 1, 2)
    expect_dice(bo, 5, 5, 5, 3)
    button(bo, "Bank 33").click()
    expect(heading(bo, "You won")).to_be_visible()
    parting = bo.locator(".parting")
    expect(parting).to_contain_text(re.compile("Throw 1.*Held 5 and 5.*Held 1 and 5"))
    expect(bo.get_by_text("the dice were fixed before the match began")).to_be_visible()
    review = bo.get_by_role("link", name="Review my turn")
    expect(review).to_have_attribute("href", "/review#5h5h12-5553")

    flag = visit(ana, "/").get_by_role("img", name="A match is waiting for you")
    expect(flag).to_have_text("1")
    flag.click()
    ana.get_by_role("link", name="See who won").click()
    expect(heading(ana, "Bo won")).to_be_visible()
    ana.get_by_role("link", name="My matches").click()
    expect(ana.get_by_role("link", name="Bo won")).to_be_visible()
    expect(flag).to_have_count(0)
    turns = json.loads(ana.evaluate("localStorage['dicehall.turns']"))["data"]
    assert [(turn["mode"], turn["holds"]) for turn in turns.values()] == [("match", [[0, 2]])]


@pytest.mark.prove
def test_a_live_room_plays_on_plain_http_through_a_lost_answer(new_page, server):
    home_network = f"http://{PLAIN_HTTP_HOST}:{server.port}"
    ana, bo = new_page(base_url=home_network), new_page(base_url=home_network)
    link = invite(ana, "Zoë", "Four Throws", "Live room")
    expect(ana.get_by_role("img", name="A QR code of the link")).to_be_visible()
    expect(button(ana, "Play your turn now")).to_have_count(0)
    button(ana, "Copy link").click()
    expect(ana.get_by_role("textbox", name="Copy this text")).to_have_value(link)

    accept(bo, link, "<b>hi</b>")
    expect(heading(ana, "Against <b>hi</b>")).to_be_visible()
    expect(ana.get_by_role("timer")).to_contain_text(re.compile(r"(20:00|1\d:\d\d)"))
    roll(bo)
    button(bo, "Bank 18").click()
    expect(bo.get_by_text("Waiting for Zoë")).to_be_visible()

    roll(ana)
    lose_next_answer(ana)
    roll(ana, 4)
    expect_dice(ana, 5, 3, 2, 2)
    expect(ana.get_by_text("2 throws left", exact=True)).to_be_visible()
    button(ana, "Bank 17").click()
    expect(heading(bo, "You won")).to_be_visible()
    expect(heading(ana, "<b>hi</b> won")).to_be_visible()
    expect(ana.get_by_text("the dice were fixed before the match began")).to_be_visible()


def test_a_stale_tab_cannot_bank_an_earlier_throw_and_catches_up(new_page):
    ana = new_page()
    block_sockets(ana)
    match = Match(ana, new_page())
    roll(visit(ana, match.path))
    expect_dice(ana, 5, 5, 1, 2)
    ana.route(f"**/matches/{match.id}", lambda route: None)
    match.move(0, holds=[[3]], bank=False)

    button(ana, "Bank 18").click()
    expect(ana.get_by_text("This game moved on in another tab")).to_be_visible()
    expect_dice(ana, 5, 3, 2, 2)
    assert not match.read()["seats"][0]["finished"]


def test_a_seed_that_breaks_the_first_promise_fails_the_check(new_page):
    ana = new_page()
    match = Match(ana, new_page())
    false_promise = match.read() | {"commitment": "00" * 32}
    ana.route(f"**/matches/{match.id}", lambda route: route.fulfill(json=false_promise))
    roll(visit(ana, match.path))
    ana.unroute(f"**/matches/{match.id}")
    match.resign(1)
    wake(ana)
    expect(ana.get_by_text("this seed is not the one that the server promised")).to_be_visible()
