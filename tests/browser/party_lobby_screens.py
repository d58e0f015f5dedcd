"""A party's screens outside its rounds, for the sweeps."""

from playwright.sync_api import expect

from tests.browser.friends import button, heading, sit_down
from tests.browser.parties import Party
from tests.parties.support import lock
from tests.support.browser import visit
from tests.support.people import ok


def _invited(page, server):
    visit(page, Party(server, size=9).path)
    expect(button(page, "Join the party")).to_be_visible()


def _name_taken(page, server):
    sit_down(visit(page, Party(server).path), "Bo", "Join the party")
    expect(page.get_by_text("too like Bo")).to_be_visible()


def _locked(page, server):
    party = Party(server)
    ok(lock(party.host, party.id))
    expect(heading(visit(page, party.path), "This party is locked")).to_be_visible()


def _hosting(*presses, **settings):
    def screen(page, server):
        party = Party(server, **{"size": 8} | settings)
        expect(heading(party.open_as(page, party.host), "Gather your players")).to_be_visible()
        for name in presses:
            button(page, name).click()
        expect(page.locator("dialog")).to_have_count(int(bool(presses)))

    return screen


def _in_a_crowd(page, server):
    party = Party(server, size=40)
    expect(heading(party.open_as(page, party.people[-1]), "40 players are in")).to_be_visible()


def _between(seat, **settings):
    def screen(page, server):
        party = Party(server, **settings)
        party.play_rounds(2)
        party.leave(party.people[4])
        expect(heading(party.open_as(page, party.people[seat]), "After round 2")).to_be_visible()

    return screen


def _abandoned(page, server):
    party = Party(server, size=5)
    party.play_rounds(1)
    server.clock.advance(hours=2)
    expect(heading(party.open_as(page, party.host), "wasn't finished")).to_be_visible()


def _listed(page, server):
    party = Party(server)
    visit(party.open_as(page, party.host), "/friends")
    expect(heading(page, "My open parties")).to_be_visible()


PARTY_LOBBY_SCREENS = {
    "party invitation": _invited,
    "party invitation, name taken": _name_taken,
    "party invitation, locked": _locked,
    "party lobby, empty": _hosting(size=0),
    "party lobby of 8": _hosting(),
    "party lobby of 40": _in_a_crowd,
    "party, host tools": _hosting("Host tools"),
    "party, removing": _hosting("Host tools", "Remove MAXIMILIAN"),
    "party, the television's link": _hosting("Show on a television"),
    "party standings of 40, for the host": _between(0, size=40),
    "party standings, for one who left": _between(4, game="knucklebones", size=5),
    "party, abandoned": _abandoned,
    "friends, with a party": _listed,
}
