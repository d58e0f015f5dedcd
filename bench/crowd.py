"""Fills an embedded hall with players, far faster than signing each one in would."""

import random
from typing import NamedTuple

from dicehall.play import sessions
from dicehall.play.hall import Hall
from dicehall.play.hashes import new_id
from dicehall.rules.days import day_at, forgotten_at
from dicehall.rules.four_throws import score
from dicehall.storage.accounts import Player
from dicehall.storage.daily import Attempt
from dicehall.storage.store import Change
from tests.support.players import score_changes


class Member(NamedTuple):
    player: Player
    token: str


def crowd(hall: Hall, size: int, *, finished: bool) -> list[Member]:
    """Accounts that have each started today's attempt and, if `finished`, are on the boards."""
    day, dice, members = day_at(hall.now()), random.Random(size), []
    for number in range(size):
        account = Player(key=new_id(), nickname=f"Player {number}", address=f"{number}@example.com")
        player, ticket = sessions.begin(account, hall.now())
        assert ticket
        attempt = Attempt(key=Attempt.key_for(day, player.key), expires_at=forgotten_at(day))
        changes: list[Change] = [player, attempt]
        if finished:
            points = score(tuple(dice.choices(range(1, 7), k=4)))
            changes += score_changes(hall, player, day, points)
        hall.store.commit(*changes)
        members.append(Member(player, ticket.token))
    return members
