"""A running site as its players meet it: through the network, and nothing else."""

import json

import httpx
from websockets.sync.client import connect

from tests.parties import support as parties
from tests.push.support import give_turn, subscribe
from tests.support.mail import read_mailbox
from tests.support.online import best_column, pair
from tests.support.people import Person, ok
from tests.support.puzzles import answers
from tests.support.sockets import TIMEOUT


class Outside:
    """A back end for `Person`. `trust` is an SSL context, for a site with its own certificate."""

    def __init__(self, url, mail_folder, trust=None):
        self.url, self._mail_folder, self._trust = url, mail_folder, trust

    def client(self, ip):
        headers = {"origin": self.url}
        options = {"verify": self._trust or False, "trust_env": False, "timeout": TIMEOUT}
        return httpx.Client(base_url=self.url, headers=headers, **options)

    def socket(self, ip, address, headers):
        options = {"origin": self.url, "ssl": self._trust, "proxy": None, "max_queue": None}
        return connect(f"ws{self.url[4:]}{address}", additional_headers=headers, **options)

    def mails(self):
        return read_mailbox(self._mail_folder)


def play_everything(site, clock):
    """The ranked daily, the puzzles, and a rated match in which each move is heard by socket."""
    ana, cy = (Person(site, clock).sign_in(f"{name}@example.com", name) for name in ("Ana", "Cy"))
    score = ana.finish()["score"]
    assert ok(ana.get(f"/boards/daily/{clock.day}/me"))["score"] == score

    picked = {"columns": answers(clock.day, 3)}
    assert ok(ana.request("PUT", f"/puzzles/{clock.day}/answers", picked))["solved"] == 3

    table = pair(ana, cy)
    with table.seats[0].listen(table.id) as first, table.seats[1].listen(table.id) as second:
        view = table.view()
        while view["status"] == "playing":
            seat, drops = view["table"]["to_move"], view["table"]["drops"]
            moved = ok(table.seats[seat].move(table.id, drops=[*drops, best_column(view["table"])]))
            view = _heard((second, first)[seat], moved["version"])
    assert view["status"] == "finished"
    assert [ok(each.get("/me/rating"))["matches"] for each in (ana, cy)] == [1, 1]
    return ana


def hold_a_party(site, clock):
    """Three rounds of Four Throws, whose end a television hears by socket."""
    people = [Person(site, clock).as_guest(name) for name in ("Di", "Ed", "Flo")]
    party_id = parties.gathered(people, rounds=3)
    with Person(site, clock).listen(party=party_id, watch=1) as television:
        for number in 1, 2, 3:
            party = parties.play_round(people, party_id, number)
        shown = _heard(television, party["version"])
    assert shown["status"] == "finished"
    assert [len(each["scores"]) for each in shown["players"]] == [3, 3, 3]


def get_a_push(site, clock, service):
    """The site must allow the service's origin."""
    gil, hal = (Person(site, clock).as_guest(name) for name in ("Gil", "Hal"))
    phone = subscribe(hal, service)
    table = give_turn(gil, hal)
    push = phone.wait_for(1)
    assert push.message["url"] == f"/m/{table.id}"
    assert push.key == ok(hal.get("/push/key"))["public_key"]


def _heard(socket, version):
    while (notice := json.loads(socket.recv(TIMEOUT))).get("version", -1) < version:
        pass
    return notice["view"]
