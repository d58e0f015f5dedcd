"""Clubs for tests. The clock begins on a Monday, 2027-03-01."""

from datetime import date, timedelta

import pytest

from dicehall.accounts import sessions
from dicehall.accounts.card_expiry import retention_of
from dicehall.accounts.records import Player
from dicehall.clubs import membership
from dicehall.clubs.records import Club, Invitation, WeekSnapshot
from dicehall.core.ids import new_id
from dicehall.daily.records import Scorecard
from dicehall.puzzles import puzzle_cards
from dicehall.puzzles.records import PuzzleCard
from dicehall.services.jobs import Job
from dicehall.store.interface import Erase
from tests.support.people import Person, ok
from tests.support.players import give_score, new_account

FIRST_MONDAY = date(2027, 3, 1)


def monday(weeks_on):
    return FIRST_MONDAY + timedelta(weeks=weeks_on)


def sampled(*cases, quick):
    """Parameters of which `make test` runs one, and `make prove` the rest."""
    return [
        each if each == quick else pytest.param(each, marks=pytest.mark.prove) for each in cases
    ]


class Member(Person):
    """A named account, signed in without the mail."""

    def __init__(self, backend, clock, nickname):
        super().__init__(backend, clock)
        self.hall = backend.hall
        visitor = new_account(self.hall, nickname)
        self.id = visitor.player.key
        self.http.cookies["__Host-dicehall"] = visitor.cookie.token

    @property
    def player(self):
        return self.hall.store.get(Player, self.id)

    def come_back(self):
        """Signs in again, after the clock has outrun a session."""
        visitor = sessions.begin(self.player, self.hall.now())
        self.hall.store.commit(visitor.player)
        self.http.cookies.clear()
        self.http.cookies["__Host-dicehall"] = visitor.cookie.token

    def found(self, name="The office"):
        return ok(self.post("/clubs", {"name": name}), 201)

    def join(self, club):
        return self.post(f"/invitations/{club['invitation']}/join")

    def remove(self, club, member):
        return self.request("DELETE", f"/clubs/{club['id']}/members/{member.id}")

    def leave(self, club):
        return self.remove(club, self)

    def club(self, club):
        return ok(self.get(f"/clubs/{club['id']}"))

    def club_names(self):
        return [each["name"] for each in ok(self.get("/me/clubs"))["clubs"]]

    def week(self, club, weeks_on=0):
        return ok(self.get(f"/clubs/{club['id']}/weeks/{monday(weeks_on)}"))

    def past_weeks(self, club, **params):
        return ok(self.get(f"/clubs/{club['id']}/weeks", params=params))

    def score(self, dice=None, puzzles=None, day=None):
        day = day or self.clock.day
        if dice is not None:
            give_score(self.hall, self.player, day, dice)
        if puzzles is not None:
            card = puzzle_cards.read(self.hall, self.id)
            retention = retention_of(self.hall, self.hall.store.get(Player, self.id))
            answered = puzzle_cards.with_answers(card, day, (0,) * 5, puzzles, retention)
            self.hall.store.commit(answered)


def standings(rows):
    return [(row["rank"], row["nickname"], row["score"]) for row in rows]


def fill(hall, club, size):
    """Adds accounts straight to the store until the club has so many members, and gives them."""
    stored = hall.store.get(Club, club["id"])
    players = [
        Player(key=new_id(), address=f"{each}@example.com", nickname=f"Member {each}")
        for each in range(len(stored.members), size)
    ]
    hall.store.commit(*(player.changed(clubs=(stored.key,)) for player in players))
    hall.store.commit(stored.changed(members=(*stored.members, *(each.key for each in players))))
    return players


def found_many(member, count):
    return [
        membership.found(member.hall, member.id, f"Club {each}").model_dump()
        for each in range(count)
    ]


def drop_cards(store, club, *, expired_at=None):
    """As TTL or the purge would."""
    for kind in Scorecard, PuzzleCard:
        for card in store.get_many(kind, [each["id"] for each in club["members"]]).values():
            if expired_at is None or not card.alive(expired_at):
                store.commit(Erase(card))


def what_is_left(store, club):
    found = [store.get(Club, club["id"]), store.get(Invitation, club["invitation"])]
    found += store.group(WeekSnapshot, club["id"], limit=9) + [
        each for each in store.group(Job, "club-week", limit=99) if each.ids == (club["id"],)
    ]
    return list(filter(None, found))
