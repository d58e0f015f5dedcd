"""Clubs set up straight through the use cases, and the screens that they lead to."""

from datetime import timedelta
from random import Random

from playwright.sync_api import expect

from dicehall.clubs import editing, lookup, membership
from dicehall.puzzles import answers as puzzle_answers
from tests.browser import moves, puzzles
from tests.browser.ranked_path import bank, roll
from tests.browser.ranked_tools import open_as
from tests.support.browser import visit
from tests.support.players import give_score, new_account
from tests.support.puzzles import answers

LONG_NAME = "Wednesday Warehouse Workers & Wonderment"
NICKNAMES = ["Ana", "Bo", "Chloé", "Dmitri", "MAXIMILIANWOLFGANGMM", "ليلى", "Gus 🎲", "陽菜"]


class Club:
    """Ana owns it. `members` holds each one's account, by nickname."""

    def __init__(self, server, name="The Office", size=1, owner=None):
        self._server, self._hall = server, server.hall
        self.owner = owner or new_account(self._hall, "Ana")
        self.members = {"Ana": self.owner}
        view = membership.found(self._hall, self.owner.player.key, name)
        self.id, self.invitation = view.id, view.invitation
        self.path, self.link = f"/club#{self.id}", f"/c/{self.invitation}"
        for place in range(1, size):
            self.add(NICKNAMES[place] if place < len(NICKNAMES) else f"Member {place + 1}")

    def add(self, nickname):
        account = self.members[nickname] = new_account(self._hall, nickname)
        membership.join(self._hall, account.player.key, self.invitation)
        return account

    def score(self, **scores):
        """Gives members today's ranked scores."""
        for nickname, score in scores.items():
            give_score(self._hall, self.members[nickname].player, self._server.clock.day, score)

    def solve(self, **solved):
        day = self._server.clock.day
        for nickname, count in solved.items():
            player = self.members[nickname].player
            puzzle_answers.answer(self._hall, player, day, tuple(answers(day, count)))

    def replace_invitation(self):
        editing.replace_invitation(self._hall, self.owner.player, self.id)

    def remove(self, nickname):
        member = self.members[nickname].player.key
        membership.remove(self._hall, self.owner.player, self.id, member)
        self.invitation = lookup.find(self._hall, self.id).invitation

    def open(self, page, nickname="Ana"):
        open_as(page, self._server, self.members[nickname], self.path)
        expect(page.locator(".leaderboard")).to_be_visible()
        return page


def busy_club(server, size=8, name=LONG_NAME):
    """Two closed weeks, and a third up to a Sunday on which all but Ana may have played."""
    sunday = server.clock.day + timedelta(days=6 - server.clock.day.weekday())
    server.clock.set(f"{sunday - timedelta(days=20)}T12:00:00")
    club, chance = Club(server, name, size), Random(size)
    for days_left in range(20, -1, -1):
        server.clock.set(f"{sunday - timedelta(days=days_left)}T12:00:00")
        regulars = list(club.members)[days_left == 0 : None if days_left < 2 else 8]
        playing = [nickname for nickname in regulars if chance.random() < 0.8]
        club.score(**{nickname: chance.randint(14, 44) for nickname in playing})
        club.solve(**{nickname: chance.randint(0, 5) for nickname in playing[::2]})
    return club


def three_clubs(server):
    club = Club(server, LONG_NAME, size=3)
    club.score(Bo=49, Chloé=11)
    for name in "Family", "Five-a-side":
        Club(server, name, owner=club.owner)
    return club


def _pressing(button):
    def screen(page, server):
        moves.press(Club(server, LONG_NAME, size=2).open(page), button)
        expect(page.get_by_role("dialog")).to_be_visible()

    return screen


def _listed_at(path):
    def screen(page, server):
        open_as(page, server, three_clubs(server).owner, path)
        expect(page.get_by_text("no rank yet")).to_have_count(3)

    return screen


def _after_the_ranked_daily(page, server):
    open_as(page, server, three_clubs(server).owner, "/compete#table")
    roll(page, left=3)
    bank(page)
    expect(page.locator(".standings .leaderboard-rank")).to_have_count(3)


def _after_the_puzzles(page, server):
    puzzles.finish(visit(three_clubs(server).open(page), puzzles.PATH))
    expect(page.locator(".standings .leaderboard-rank")).to_have_count(3)


def _invited(page, server):
    expect(visit(page, Club(server, LONG_NAME).link).get_by_label("Email address")).to_be_visible()


def _welcomed(page, server):
    open_as(page, server, new_account(server.hall, "Zed"), Club(server, LONG_NAME).link)
    moves.press(page, "Join the club")
    expect(page.get_by_text("You're in!")).to_be_visible()


CLUB_SCREENS = {
    "club, just started": lambda page, server: Club(server).open(page),
    "club of 8": lambda page, server: busy_club(server).open(page),
    "club of 100": lambda page, server: busy_club(server, 100).open(page, "Member 100"),
    "club, inviting": _pressing("Invite"),
    "club, deleting": _pressing("Delete the club"),
    "my clubs": _listed_at("/clubs"),
    "my clubs, under Compete": _listed_at("/compete#boards"),
    "clubs, after the ranked daily": _after_the_ranked_daily,
    "clubs, after the puzzles": _after_the_puzzles,
    "club invitation": _invited,
    "club invitation, accepted": _welcomed,
}
