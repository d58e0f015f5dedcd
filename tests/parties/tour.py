"""The part of parties in the walk that makes every kind of AWS call."""

from dicehall.backends.aws.sockets import HANDSHAKE_SECONDS
from tests.parties.knucklebones.support import Tournament, resign
from tests.parties.support import gathered, guests, play_round
from tests.support.people import Person, ok


def tour(backend, clock, owner):
    people = [owner, *guests(lambda: Person(backend, clock), 1)]
    party_id = gathered(people)
    owner.listen(party=party_id, watch=1).vanish()
    clock.advance(seconds=HANDSHAKE_SECONDS)
    play_round(people, party_id, 1)
    [table] = Tournament(people).begin()
    resign(table)
    ok(owner.get("/me/parties"))
