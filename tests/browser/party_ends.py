"""Finished parties, and their screens for the sweeps."""

from types import SimpleNamespace
from unittest.mock import patch

from playwright.sync_api import expect

from dicehall.parties import lifecycle
from tests.browser.moves import press
from tests.browser.parties import Party, drop
from tests.parties import support
from tests.support.browser import visit
from tests.support.people import ok

TYING_SEED = f"{7461:064x}"
"""If all bank at once for three rounds, seats 0, 2 and 4 tie, and seat 2 wins a second roll."""


def tied_at_four_throws(server):
    """Six players, before the first round."""
    with patch.object(lifecycle, "secrets", SimpleNamespace(token_hex=lambda _: TYING_SEED)):
        return Party(server, size=6, rounds=3)


def tied_at_knucklebones(server):
    """Four players, finished after one round, so that its two winners are level."""
    party = Party(server, "knucklebones", size=4)
    for table in party.begin()["tables"]:
        players = [party.people[seat] for seat in table["seats"]]
        play_and_resign(table["match"], players)
    ok(support.finish(party.host, party.id))
    return party


def play_and_resign(match_id, players):
    """Each makes some choices, and then the first roller resigns, so that no game is drawn."""
    match = players[0].match(match_id)
    for at in range(8):
        match = drop(players[at % 2], match)
    ok(players[0].act(match_id, "resign"))


def expect_checked(page, whose=""):
    expect(page.locator(".fairness-check")).to_contain_text(f"Checked in this browser: {whose}")


def after_a_tie(page, server):
    party = tied_at_four_throws(server)
    party.play_rounds()
    expect_checked(party.open_as(page, party.host))


def with_its_picture(page, server):
    after_a_tie(page, server)
    press(page, "Share")
    expect(page.locator("img.shared-picture")).to_be_visible()


def of_a_tournament(page, server):
    party = tied_at_knucklebones(server)
    expect_checked(party.open_as(page, party.people[1]))


def with_another_to_come(page, server):
    party = Party(server, size=2, rounds=3)
    party.play_rounds()
    support.open_party(party.host, after=party.id)
    expect_checked(party.open_as(page, party.people[1]))


def for_an_onlooker(page, server):
    party = Party(server, size=40)
    party.play_rounds(1)
    winner = ok(support.finish(party.host, party.id))["winner"]
    ok(support.vacate(party.host, party.id, winner))
    expect_checked(visit(page, party.path))


PARTY_END_SCREENS = {
    "party's end, after a tie": after_a_tie,
    "party's end, its picture": with_its_picture,
    "party's end, a tournament": of_a_tournament,
    "party's end, another to come": with_another_to_come,
    "party's end, forty for an onlooker": for_an_onlooker,
}
