"""Nobody loses on time unless they were slow, whatever the network or the server does."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.friends import (
    Match,
    button,
    call,
    drop,
    known_dice,  # noqa: F401
    open_column,
)
from tests.browser.strangers import Pairing, sign_in_as
from tests.support.browser import Visitors, block_sockets, visit
from tests.support.network import Network


class RatedGame:
    """Ana plays on her page, and it is her turn. Her opponent plays through the API."""

    def __init__(self, ana, opponent):
        self.ana, self._opponent, self.match = ana, opponent, Pairing(ana, opponent)
        self.seat = self.match.pages.index(ana)
        for _ in range(2 + self.seat):
            self.match.drop()
        expect(visit(ana, self.match.path).locator(".my-turn")).to_be_visible()

    def read(self):
        return call(self._opponent, "GET", f"/matches/{self.match.id}")

    def press_a_column(self):
        with self.ana.expect_request("**/moves"):
            drop(self.ana, open_column(self.read()["table"]))

    def seconds_left(self, clock):
        return datetime.fromisoformat(self.read()["move_deadline"]).timestamp() - clock()

    def expect_one_more_drop(self):
        expect(self.ana.locator(".match-status")).to_contain_text("Waiting for Bo")
        assert len(self.read()["table"]["drops"]) == 3 + self.seat

    def play_to_the_end(self):
        while (view := self.read())["status"] == "playing":
            table = view["table"]
            if table["to_move"] != self.seat:
                self.match.move(1 - self.seat, drops=[*table["drops"], open_column(table)])
                continue
            expect(self.ana.locator(".my-turn")).to_be_visible()
            with self.ana.expect_response("**/moves"):
                drop(self.ana, open_column(table))
            expect(self.ana.locator(".my-turn")).to_be_hidden()
        assert (view["status"], view["timed_out"]) == ("finished", None)
        rating = view["seats"][self.seat]["rating_after"]
        expect(self.ana.get_by_text(f"Rating {rating} (").first).to_be_visible()


@pytest.fixture
def network(server):
    with Network(server.port) as network:
        yield network


@pytest.fixture
def game(browser, server, network, new_page):
    with Visitors(browser, network.url, server.clock) as visitors:
        yield RatedGame(sign_in_as(visitors.new_page(), server, "Ana"), new_page())


def test_a_rated_game_is_played_through_connections_that_go_silent(game, network, clock):
    network.go_silent()
    game.press_a_column()
    clock.advance(seconds=game.seconds_left(clock) - 7)
    game.expect_one_more_drop()
    game.play_to_the_end()


def test_a_rated_game_is_played_through_connections_that_are_refused(game, network, clock):
    network.refuse()
    game.press_a_column()
    for _ in range(5):
        game.ana.wait_for_event("requestfailed", lambda request: request.method == "PUT")
    game.ana.wait_for_timeout(4000)  # Any pause that doubles is now far longer than the clock.
    expect(game.ana.get_by_text("Sending your move again")).to_be_visible()
    clock.advance(seconds=game.seconds_left(clock) - 3)
    network.accept()
    game.expect_one_more_drop()
    game.play_to_the_end()


def summons(page):
    return page.get_by_role("alert").filter(has_text="against Bo")


@pytest.mark.parametrize(("path", "sockets"), [("/rules", True), ("/knucklebones", False)])
def test_a_host_on_another_page_is_called_when_the_friend_joins(new_page, path, sockets):
    ana, bo = new_page(), new_page()
    if not sockets:
        block_sockets(ana)
    match = Match(ana, game="knucklebones", move_seconds=60)
    expect(button(visit(ana, match.path), "Copy link")).to_be_visible()
    with ana.expect_response(f"**/matches/{match.id}"):
        visit(ana, path)
    ana.mouse.wheel(0, 2000)
    expect(summons(ana)).to_be_hidden()

    call(bo, "POST", "/auth/guest", {"nickname": "Bo"})
    call(bo, "POST", f"/matches/{match.id}/join")
    expect(summons(ana)).to_contain_text("Your clock is running")
    expect(summons(ana)).to_be_in_viewport()
    summons(ana).get_by_role("link", name="Go to the match").click()
    drop(ana, 0)
    expect(ana.locator(".match-status")).to_contain_text("Waiting for Bo")
    expect(summons(ana)).to_be_hidden()

    ana.go_back()
    expect(summons(ana)).to_contain_text("is on")
    call(bo, "POST", f"/matches/{match.id}/resign")
    expect(summons(ana)).to_be_hidden()
    assert ana.evaluate("localStorage['dicehall-clocked']") is None


def test_a_player_is_called_to_a_match_begun_on_another_device(new_page, server):
    ana = sign_in_as(new_page(), server, "Ana")
    Match(ana, new_page(), game="knucklebones", move_seconds=60)
    visit(ana, "/friends")
    expect(summons(ana)).to_be_visible()
    expect(summons(visit(ana, "/"))).to_be_visible()
