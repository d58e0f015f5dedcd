"""The clubs' part of the walk that makes every kind of AWS call."""

from tests.support.people import Person, ok


def tour(backend, clock, owner):
    member = Person(backend, clock).sign_in("flo@example.com", "Flo")
    club = ok(owner.post("/clubs", {"name": "The office"}), 201)
    ok(member.post(f"/invitations/{club['invitation']}/join"))
    ok(owner.request("DELETE", f"/clubs/{club['id']}"), 204)
