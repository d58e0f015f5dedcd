"""A whole party of each game, played only through its screens, with axe on each of them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.axe import assert_accessible
from tests.browser.friends import button, call, drop, heading, open_column, sit_down
from tests.browser.party_ends import expect_checked
from tests.browser.party_rounds import expect_own_game, expect_own_turn
from tests.browser.television import expect_scene
from tests.support.browser import visit


class Room:
    """A television, and the phones in the order of their seats. The API is only ever read."""

    def __init__(self, new_page, game_name):
        self._new_page = new_page
        self.host = visit(new_page(), "/party")
        self.host.get_by_role("radio", name=game_name).check()
        self.host.get_by_role("radio", name="3 rounds").check()
        assert_accessible(self.host)
        sit_down(self.host, "Ana", "Open the party")
        self._link = self.host.get_by_label("The link to this party").input_value()
        self.phones = [self.host]
        self.television = visit(new_page("desktop"), f"{self._link}#screen")

    def read(self):
        return call(self.television, "GET", f"/parties/{self._link.rpartition('/')[2]}")

    def admit(self, nickname, greeting):
        phone = visit(self._new_page(), self._link)
        expect(heading(phone, "Ana invites you to a party")).to_be_visible()
        assert_accessible(phone)
        sit_down(phone, nickname, "Join the party")
        expect(heading(phone, greeting)).to_be_visible()
        assert_accessible(phone)
        self.phones.append(phone)
        return phone

    def reaches(self, scene):
        expect_scene(self.television, scene)
        assert_accessible(self.television)

    def begin(self, action):
        expect(button(self.host, action)).to_be_enabled()
        assert_accessible(self.host)
        button(self.host, action).click()
        self.reaches("playing")


def play_turns(room, number):
    """Each holds a die, rolls and banks, and the television shows those dice."""
    seats = [each["seat"] for each in room.read()["players"] if each["turn"]]
    for seat in seats:
        phone = room.phones[seat]
        expect_own_turn(phone, number)
        moves.press(phone, "Die 1:")
        with phone.expect_response(f"**/turns/{number}") as answer:
            moves.press(phone, "Roll")
        thrown = answer.value.json()["players"][seat]["turn"]["throws"][1]
        shown = room.television.locator(f"[data-seat='{seat}'] .tv-dice")
        expect(shown).to_have_accessible_name(" ".join(map(str, thrown)))
        if seat == seats[0]:
            assert_accessible(phone)
        moves.bank(phone)
        if seat == seats[0]:
            expect(heading(phone, "You scored")).to_be_visible()
            assert_accessible(phone)


def play_games(room, _number):
    """Three are present, so one sits out, and the television shows the other two's game."""
    party = room.read()
    [table] = party["tables"]
    [bye] = [each for each in party["players"] if each["scores"][-1] and not each["match"]]
    expect(heading(room.phones[bye["seat"]], "You sit this round out")).to_be_visible()
    assert_accessible(room.phones[bye["seat"]])
    pair = [room.phones[seat] for seat in table["seats"]]
    for phone in pair:
        expect_own_game(phone)
    assert_accessible(pair[0])
    match = call(room.television, "GET", f"/matches/{table['match']}")
    while match["status"] == "playing":
        trays, phone = match["table"]["trays"], pair[match["table"]["to_move"]]
        dice = sum(len(column) for tray in trays for column in tray)
        expect(room.television.locator(".tv-table .placed")).to_have_count(dice)
        with phone.expect_response("**/moves") as answer:
            drop(phone, open_column(match["table"]))
        match = answer.value.json()


def leave(phone):
    expect(heading(phone, "After round 1")).to_be_visible()
    button(phone, "Players and options").click()
    assert_accessible(phone)
    button(phone, "Leave the party").click()
    assert_accessible(phone)
    phone.get_by_role("button", name="Leave", exact=True).click()
    expect(button(phone, "I'm back")).to_be_visible()
    assert_accessible(phone)


@pytest.mark.prove
@pytest.mark.parametrize(
    ("game_name", "play_round"), [("Four Throws", play_turns), ("Knucklebones", play_games)]
)
def test_a_party_with_a_television_a_latecomer_and_someone_who_leaves(
    new_page, server, game_name, play_round
):
    server.clock.stop()  # Looking at every screen takes longer than a turn may.
    room = Room(new_page, game_name)
    bo, chloe = (room.admit(nickname, re.compile("^You're in$")) for nickname in ("Bo", "Chloé"))
    expect(heading(room.television, "3 players")).to_be_visible()
    room.reaches("waiting")

    room.begin("Start")
    dmitri = room.admit("Dmitri", "You play from the next round")
    play_round(room, 1)
    room.reaches("between")
    leave(chloe)
    for number, action in (2, "Next round"), (3, "Last round"):
        room.begin(action)
        play_round(room, number)

    expect_scene(room.television, "finished")
    party = room.read()
    assert [each["since"] for each in party["players"]] == [1, 1, 1, 2]
    assert party["players"][2]["scores"][1:] == [None, None]
    winner = party["players"][party["winner"]]["nickname"]
    for page in room.television, *room.phones:
        expect(page.locator(".podium [data-rank='1']")).to_contain_text(winner)
    assert_accessible(room.television)
    expect(heading(room.phones[party["winner"]], "You won the party!")).to_be_visible()
    for phone in room.phones:
        expect_checked(phone)
        assert_accessible(phone)

    dmitri.get_by_role("link", name=re.compile("Round [23]")).first.click()
    expect(dmitri).to_have_url(re.compile("/review#"))
    dmitri.go_back()
    expect_checked(dmitri)

    button(room.host, "Play again").click()
    for phone in bo, dmitri:
        phone.get_by_role("link", name="Join the next party").click()
        expect(heading(phone, re.compile("^You're in$"))).to_be_visible()
    expect_scene(room.television, "waiting")
    expect(heading(room.television, "3 players")).to_be_visible()
    expect(button(room.host, "Start")).to_be_enabled()
