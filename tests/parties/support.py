"""Parties, through the API."""

from tests.support.people import ok


def open_party(host, game="four-throws", **more):
    return ok(host.post("/parties", {"game": game, **more}), 201)["id"]


def read(person, party_id):
    return ok(person.get(f"/parties/{party_id}"))


def join(person, party_id):
    return person.post(f"/parties/{party_id}/join")


def vacate(person, party_id, seat):
    return person.request("DELETE", f"/parties/{party_id}/players/{seat}")


def lock(person, party_id, locked=True):
    return person.request("PATCH", f"/parties/{party_id}", {"locked": locked})


def begin(person, party_id, number):
    return person.post(f"/parties/{party_id}/rounds", {"round": number})


def throw(person, party_id, number, holds=(), bank=False):
    body = {"holds": list(holds), "bank": bank}
    return person.request("PUT", f"/parties/{party_id}/turns/{number}", body)


def bank(person, party_id, number, holds=()):
    return throw(person, party_id, number, holds, bank=True)


def finish(person, party_id):
    return person.post(f"/parties/{party_id}/finish")


def guests(person, number):
    """Takes the `person` fixture."""
    return [person().as_guest(f"Guest {each}") for each in range(number)]


def gathered(people, game="four-throws", **more):
    """The id of a party that the first of them hosts, with all seated in order."""
    party_id = open_party(people[0], game, **more)
    for each in people:
        ok(join(each, party_id))
    return party_id


def play_round(people, party_id, number):
    """The first begins a round of Four Throws, and all bank at once. Gives the party after it."""
    ok(begin(people[0], party_id, number))
    return [ok(bank(each, party_id, number)) for each in people][-1]
