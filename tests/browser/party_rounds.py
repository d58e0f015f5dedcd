"""A phone in a party's round: short cuts through the API, and the screens for the sweeps."""

from playwright.sync_api import expect

from tests.browser.friends import button, heading, wake
from tests.browser.parties import Party, drop, play_match
from tests.parties import support
from tests.support.browser import visit
from tests.support.people import ok


def begun(server, game="four-throws", size=3, **settings):
    """A party in its first round, whose time passes only when a test moves the clock."""
    server.clock.stop()
    party = Party(server, game, size, **settings)
    party.begin()
    return party


def pair_at(party, table=0):
    """The id of a table's match, and its people: the first to roll, then the second."""
    found = party.read()["tables"][table]
    return found["match"], [party.people[seat] for seat in found["seats"]]


def expect_own_turn(page, number=1):
    expect(heading(page, f"Round {number} of")).to_be_visible()
    expect(button(page, "Die 1:")).to_be_enabled()


def expect_own_game(page):
    expect(button(page, "Resign")).to_be_visible()


def _own_turn(page, server):
    party = begun(server)
    expect_own_turn(party.open_as(page, party.host))


def _throwers(size):
    def show(page, server):
        party = begun(server, size=size)
        for person in party.people[::2]:
            ok(support.bank(person, party.id, 1))
        expect(heading(party.open_as(page, party.host), "You scored")).to_be_visible()

    return show


def _latecomer(page, server):
    party = begun(server)
    party.open_as(page, party.add("Zoe"))
    expect(heading(page, "You play from the next round")).to_be_visible()


def _own_game(page, server):
    party = begun(server, "knucklebones", 6)
    match_id, people = pair_at(party)
    for person in people * 3:
        drop(person, person.match(match_id))
    expect_own_game(party.open_as(page, people[0]))
    return match_id


def _own_game_apart(page, server):
    expect_own_game(visit(page, f"/m/{_own_game(page, server)}"))


def _last_drop(page, server):
    party = begun(server, "knucklebones", 4)
    match_id, people = pair_at(party)
    expect_own_game(party.open_as(page, people[0]))
    play_match(match_id, people)
    wake(page)
    expect(button(page, "See the other tables")).to_be_visible()


def _tables(page, server):
    party = begun(server, "knucklebones", 12)
    for table in (2, 0):
        match_id, people = pair_at(party, table)
        play_match(match_id, people)
    expect(
        party.open_as(page, people[0]).locator("header").get_by_text("You scored")
    ).to_be_visible()


def _watching(page, server):
    _tables(page, server)
    page.get_by_role("link", name="Table 2 Watch").click()
    expect(button(page, "All tables")).to_be_visible()


def _away(page, server):
    party = begun(server, "knucklebones", 4)
    absent = pair_at(party)[1][0]
    match_id, people = pair_at(party, 1)
    server.clock.advance(seconds=20)
    drop(people[0], people[0].match(match_id))
    server.clock.advance(seconds=14)
    expect(heading(party.open_as(page, absent), "You lost on time")).to_be_visible()
    return party


ROUND_SCREENS = {
    "party round, own turn": _own_turn,
    "party round, three throwing": _throwers(3),
    "party round, forty throwing": _throwers(40),
    "party round, a latecomer": _latecomer,
    "party round, own game": _own_game,
    "party round, own game on its own page": _own_game_apart,
    "party round, the last drop": _last_drop,
    "party round, the other tables": _tables,
    "party round, watching": _watching,
    "party round, counted as away": _away,
}
