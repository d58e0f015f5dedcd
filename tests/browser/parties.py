"""A party whose people play through the API, and any of whom a browser can then become."""

from types import SimpleNamespace

import httpx

from tests.browser.friends import open_column
from tests.parties import support
from tests.support.browser import visit
from tests.support.people import Person, ok

_NAMES = (
    "Ana, Bo, Chloé, Dmitri, MAXIMILIANWOLFGANGMM, ليلى, Gus 🎲, 陽菜, Ingrid, Jamal, Kofi,"
    " Lucía, Mei, Noor, Oskar, Priya, Quentin, Rosa from Accounts, Sven, Tariq, Uma, Viktor,"
    " Wanjiru, Xavi, Yuki, Zoltán, Aoife, Bartholomew, Cass, Dev, Eszter, Femi, Greta, Hamish,"
    " Ines, Jun, Kasia, Leo, Marguerite, Nils"
)
NICKNAMES = _NAMES.split(", ")
_WIRE = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
"""Shared, since making one is slow. It keeps no connection, so nobody has to close it."""


def guest(server, nickname):
    backend = SimpleNamespace(client=lambda _: httpx.Client(base_url=server.url, transport=_WIRE))
    return Person(backend, server.clock).as_guest(nickname)


class Party:
    """Ana hosts it. `people` are in the order of their seats, and she is the first if she plays."""

    def __init__(self, server, game="four-throws", size=3, *, host_plays=True, **settings):
        self._server, self.people = server, []
        self.host = guest(server, NICKNAMES[0])
        self.id = support.open_party(self.host, game, **settings)
        self.path = f"/p/{self.id}"
        if host_plays and size:
            self.seat(self.host)
        for nickname in NICKNAMES[1:][: size - len(self.people)]:
            self.add(nickname)

    def add(self, nickname):
        return self.seat(guest(self._server, nickname))

    def seat(self, person):
        ok(support.join(person, self.id))
        self.people.append(person)
        return person

    def open_as(self, page, person, fragment=""):
        """Gives the browser this person's cookie, and shows it the party.

        In a crowd, a page in mid-turn has no socket. After playing that turn for it, `wake` it.
        """
        cookies = person.http.cookies.items()
        page.context.add_cookies(
            [{"name": name, "value": value, "url": self._server.url} for name, value in cookies]
        )
        return visit(page, self.path + fragment)

    def read(self):
        return support.read(self.host, self.id)

    def begin(self):
        return ok(support.begin(self.host, self.id, self.read()["round"] + 1))

    def play(self, but=()):
        """Plays out the round, but for the turns or games of these people."""
        party = self.read()
        playing = {
            support.read(each, self.id)["you"]: each for each in self.people if each not in but
        }
        for seat, person in playing.items():
            turn = party["players"][seat]["turn"]
            if turn and not turn["finished"] and not party["players"][seat]["left"]:
                ok(support.bank(person, self.id, party["round"], turn["holds"]))
        for table in party["tables"]:
            if all(seat in playing for seat in table["seats"]):
                play_match(table["match"], [playing[seat] for seat in table["seats"]])
        return self.read()

    def play_rounds(self, rounds=None):
        """Begins and plays so many rounds, or all that are left."""
        party = self.read()
        for _ in range(party["rounds"] - party["round"] if rounds is None else rounds):
            self.begin()
            party = self.play()
        return party

    def leave(self, person):
        ok(support.vacate(person, self.id, support.read(person, self.id)["you"]))


def drop(person, match):
    """Drops the die in hand into the first open column, and gives the match after it."""
    table = match["table"]
    return ok(person.move(match["id"], drops=[*table["drops"], open_column(table)]))


def play_match(match_id, people):
    match = people[0].match(match_id)
    while match["status"] == "playing":
        match = drop(people[match["table"]["to_move"]], match)
    return match
