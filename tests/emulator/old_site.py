"""What players leave on version 0.2, and what they can see of it from any version."""

from types import SimpleNamespace

from tests.promises.releases import address_of
from tests.support.online import Table, drop, pair, play_out
from tests.support.people import Person, ok
from tests.support.progress import practice, send_all
from tests.support.puzzles import answers

ACCOUNTS = "Ana", "Cy", "Eve"


def play(site, clock):
    """Ana is in a challenge against the guest Bo, in which it is his turn."""
    ana, cy, eve = (Person(site, clock).sign_in(address_of(name), name) for name in ACCOUNTS)
    bo, day = Person(site, clock).as_guest("Bo"), clock.day
    club = ok(ana.post("/clubs", {"name": "The office"}), 201)
    ok(cy.post(f"/invitations/{club['invitation']}/join"))
    for each in ana, cy, eve:
        each.finish()
    ok(ana.request("PUT", f"/puzzles/{day}/answers", {"columns": answers(day, 3)}))
    send_all(ana, practice(30))
    play_out(rated := pair(ana, cy))
    challenge_id = ana.open_match("knucklebones")
    ok(bo.act(challenge_id, "join"))
    drop(challenge := Table(challenge_id, ana, bo), 3)
    paths = (
        *("/me", "/me/rating", "/me/clubs", f"/me/progress?account={ana.id}"),
        *(f"/daily/{day}/attempt", f"/boards/daily/{day}", f"/boards/week/{day}"),
        *(f"/boards/daily/{day}/spread", f"/boards/week/{day}/me", f"/clubs/{club['id']}"),
        *(f"/matches/{rated.id}", f"/matches/{challenge.id}"),
    )
    return SimpleNamespace(
        ana=ana, bo=bo, cy=cy, eve=eve, day=day, challenge=challenge, paths=paths
    )


def seen_by_ana(played):
    seen = {path: ok(played.ana.get(path)) for path in played.paths}
    return {path: answer | {"now": None} for path, answer in seen.items()}
