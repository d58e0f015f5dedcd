"""The rating's part of the walk that makes every kind of AWS call."""

from tests.ratings.support import give_rating
from tests.support.online import drop, pair
from tests.support.people import Person, ok


def tour(backend, clock, opponent):
    di = Person(backend, clock).sign_in("di@example.com", "Di")
    give_rating(backend.hall, di.id, 1500, matches=20)
    table = pair(di, opponent)
    drop(table, times=2)
    ok(di.act(table.id, "resign"))
