"""A party of Four Throws with its people, for tests of the rules."""

from datetime import datetime

from dicehall.parties.records import Party
from tests.parties.support import bank, begin, join, open_party, read
from tests.support.people import ok


class Room:
    """Its people are in the order of their seats, and the first hosts unless another does."""

    def __init__(self, people, seed=None, host=None, **more):
        self.people, self.host = people, host or people[0]
        self.id, self.store = open_party(self.host, **more), self.host.backend.hall.store
        for each in people:
            ok(join(each, self.id))
        if seed is not None:
            self.store.commit(self.stored().changed(seed=f"{seed:064x}"))
        self.seed = self.stored().seed

    def stored(self):
        return self.store.get(Party, self.id)

    def view(self):
        return read(self.host, self.id)

    def of_players(self, field):
        return column(self.view(), field)

    def turns(self, number):
        return column(ok(self.host.get(f"/parties/{self.id}/rounds/{number}")), "turn")

    def begin(self, number=1):
        return ok(begin(self.host, self.id, number))

    def play(self, *numbers, people=None):
        """In each of those rounds, all bank their first throw. Gives the party after the last."""
        for number in numbers:
            self.begin(number)
            views = [ok(bank(each, self.id, number)) for each in people or self.people]
        return views[-1]


def column(party, field):
    return [each[field] for each in party["players"]]


def seconds_until(moment, clock):
    return round(datetime.fromisoformat(moment).timestamp() - clock(), 3)
