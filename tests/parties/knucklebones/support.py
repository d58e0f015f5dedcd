"""A tournament of Knucklebones, played through the API."""

from tests.parties.support import begin, gathered, read
from tests.support.online import Table
from tests.support.people import ok

FIRST_DROP, LATER_DROP = 15 + 10 + 2, 15 + 2
"""Seconds until a turn has run out."""


class Tournament:
    """Its people are in the order of their seats, and the first is the host."""

    def __init__(self, people, **more):
        self.people, self.host = people, people[0]
        self.id = gathered(people, "knucklebones", **more)

    def view(self):
        return read(self.host, self.id)

    def of_players(self, field):
        return [each[field] for each in self.view()["players"]]

    def begin(self, number=1):
        """Gives the round's tables, the top one first. Only their first rollers have looked."""
        tables = ok(begin(self.host, self.id, number))["tables"]
        return [Table(each["match"], *(self.people[at] for at in each["seats"])) for each in tables]


def resign(table, seat=1):
    return ok(table.seats[seat].act(table.id, "resign"))
