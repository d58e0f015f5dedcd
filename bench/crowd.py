"""Fills an embedded hall with players, far faster than signing each one in would."""

import random
from typing import NamedTuple

from dicehall.accounts import sessions
from dicehall.accounts.records import Player
from dicehall.core.days import day_at, forgotten_at
from dicehall.core.ids import new_id
from dicehall.daily.records import Attempt
from dicehall.games.four_throws.rules import score
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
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
