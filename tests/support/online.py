"""Clocked and queued matches, played through the API."""

from datetime import datetime
from functools import partial
from unittest.mock import patch

from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game
from tests.support.people import ok


class Table:
    """A match of Knucklebones, with its two people in the order of their seats."""

    def __init__(self, match_id, *people):
        self.id = match_id
        self.seats = people if people[0].match(match_id)["you"] == 0 else people[::-1]

    def view(self, seat=0):
        return self.seats[seat].match(self.id)


def enter(person):
    return ok(person.post("/queue"))


def pair(first, second):
    assert enter(first)["status"] == "waiting"
    return Table(enter(second)["match"], first, second)


def clocked(host, friend, seconds=30, best_of=1):
    match_id = host.open_match("knucklebones", "live", move_seconds=seconds, best_of=best_of)
    ok(friend.act(match_id, "join"))
    return Table(match_id, host, friend)


def best_column(table, pick=max):
    trays = tuple(tuple(map(tuple, tray)) for tray in table["trays"])
    options = chances(Game(table["to_move"], trays), table["die"])
    return pick(options, key=options.get)


def seconds_left(view, clock):
    assert view["expires_at"] == view["move_deadline"]
    return datetime.fromisoformat(view["move_deadline"]).timestamp() - clock()


def next_move(table):
    shown = table.view()["table"]
    mover, drops = table.seats[shown["to_move"]], [*shown["drops"], best_column(shown)]
    return partial(mover.move, table.id, drops=drops)


def drop(table, times=1, until=None, picks=(max, max)):
    """Each seat drops in the column that its pick takes by the Oracle's chances."""
    view = table.view()
    for _ in range(times):
        seat, drops = view["table"]["to_move"], view["table"]["drops"]
        column = best_column(view["table"], picks[seat])
        view = ok(table.seats[seat].move(table.id, drops=[*drops, column]))
        if until and until(view):
            break
    return view


def play_out(table, picks=(max, max)):
    return drop(table, 200, lambda view: view["status"] != "playing", picks)


def unrated_seat(nickname, *, finished, to_move, turn):
    """The whole of an account's seat, in a match by a friend's link."""
    unset = "rating", "cost", "stake", "choices", "performance", "rating_change", "rating_after"
    shown = {"nickname": nickname, "finished": finished, "to_move": to_move, "turn": turn}
    return (
        shown | {"guest": False, "computer": False} | dict.fromkeys(("avatar", "reaction", *unset))
    )


def meet_computer(person, *, seat=0):
    """The id of a match against the computer, in which the lot gave the person that seat."""
    with patch("dicehall.queue.pairing.secrets", randbelow=lambda _: 1 - seat):
        return ok(person.post("/queue", {"computer": True}))["match"]


def dice_that_never_knock_out():
    """Gives new matches a seed on which whoever begins also ends, with the 17th die, and wins."""
    return patch("dicehall.matches.lifecycle.secrets", token_hex=lambda _: f"{1303005:064x}")


def drop_against_computer(person, match_id, times=1):
    """Gives the last `drops` sent, and their answer. It stops early if the match ends."""
    view = person.match(match_id)
    for _ in range(times):
        drops = [*view["table"]["drops"], best_column(view["table"])]
        view = ok(person.move(match_id, drops=drops))
        if view["status"] != "playing":
            break
    return drops, view
