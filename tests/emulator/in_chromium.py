"""Journeys through the pages, with no short cut that needs the server's own process."""

import json

from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.friends import button, call, drop, heading, open_column, sit_down
from tests.browser.notifications import Phone, eventually
from tests.browser.party_ends import expect_checked
from tests.browser.party_rounds import expect_own_turn
from tests.browser.sockets import sockets_of, wait_until
from tests.browser.television import expect_scene
from tests.support.browser import visit
from tests.support.online import next_move
from tests.support.people import ok


def versions_heard(sockets, match_id):
    frames = (frame for each in sockets if match_id in each.url for frame in each.frames)
    return {json.loads(frame).get("version") for frame in frames if frame != "pong"}


def play_a_rated_match(*pages):
    """Once seated, neither page can read the match, so only its socket can show it a move."""
    sockets = {page: sockets_of(page) for page in pages}
    before = [call(page, "GET", "/me/rating")["matches"] for page in pages]
    for page in pages:
        with page.expect_response("**/queue"):
            visit(page, "/anyone")
    for page in pages:
        page.wait_for_url("**/m/*")
    match_id = pages[0].url.rpartition("/")[2]
    match = call(pages[0], "GET", f"/matches/{match_id}")
    seats = pages[::-1] if match["you"] else pages
    for page in pages:
        wait_until(
            page, lambda page=page: any(match_id in it.url and it.frames for it in sockets[page])
        )
        page.route(f"**/api/v1/matches/{match_id}", lambda route: route.abort())

    while match["status"] == "playing":
        seat = match["table"]["to_move"]
        mover, other = seats[seat], seats[1 - seat]
        with mover.expect_response("**/moves") as answer:
            drop(mover, open_column(match["table"]))
        match = answer.value.json()
        _await_version(other, sockets[other], match)

    for page, earlier in zip(pages, before, strict=True):
        rating = call(page, "GET", "/me/rating")
        assert rating["matches"] == earlier + 1
        expect(page.locator(".rated-line")).to_contain_text(f"Rating {rating['rating']} ")


def _await_version(page, sockets, match):
    wait_until(page, lambda: match["version"] in versions_heard(sockets, match["id"]))


def hold_a_party(host, guest, television):
    """The host has a nickname already."""
    visit(host, "/party").get_by_role("radio", name="Four Throws").check()
    host.get_by_role("radio", name="3 rounds").check()
    button(host, "Open the party").click()
    link = host.get_by_label("The link to this party").input_value()
    sockets = sockets_of(television)
    visit(television, f"{link}#screen")
    wait_until(television, lambda: sockets and sockets[-1].frames)
    sit_down(visit(guest, link), "Gus", "Join the party")
    expect(heading(television, "2 players")).to_be_visible()

    for number, action in enumerate(("Start", "Next round", "Last round"), 1):
        button(host, action).click()
        for phone in host, guest:
            expect_own_turn(phone, number)
            with phone.expect_response(f"**/turns/{number}"):
                moves.press(phone, "Bank")

    expect_scene(television, "finished")
    wait_until(television, lambda: any('"status":"finished"' in it for it in sockets[-1].frames))
    party = call(television, "GET", f"/parties/{link.rpartition('/')[2]}")
    winner = party["players"][party["winner"]]["nickname"]
    expect(television.locator(".podium [data-rank='1']")).to_contain_text(winner)
    expect_checked(guest)


def get_a_push(page, service, table):
    """The page is of whoever is not to move at that table."""
    phone = Phone(page, service)
    phone.switch_on()
    eventually(page, phone.on_server, ["en"])
    ok(next_move(table)())
    push = phone.devices[-1].wait_for(1)
    assert push.message["url"] == f"/m/{table.id}"
    assert push.key == call(page, "GET", "/push/key")["public_key"]
