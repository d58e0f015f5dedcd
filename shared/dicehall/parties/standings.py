"""Scores, ranks and the winner, all derived from a party's seats and seed."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dicehall.core.dice_stream import stream
from dicehall.games.four_throws.rules import Roll, replay, score
from dicehall.parties.dice import seed_for
from dicehall.parties.records import Party, Score

RollOff = Mapping[int, Roll]
"""One roll for each seat that is still tied."""


class Placings(NamedTuple):
    ranks: Mapping[int, int]
    """By seat. One who was removed before the finish has none."""
    winner: int | None = None
    roll_offs: Sequence[RollOff] = ()


def total_of(scores: Iterable[Score | None]) -> Score:
    return sum(filter(None, scores))


def awarded(party: Party) -> tuple[Score | None, ...]:
    """What a latecomer gets for the rounds begun: in Four Throws, each closed round's lowest."""
    if party.game != "four-throws":
        return (None,) * party.round
    by_round = zip(*(seat.scores for seat in party.seats), strict=True)
    return tuple(min(filter(None, scores), default=None) for scores in by_round)


def placings(party: Party, totals: Sequence[Score]) -> Placings:
    ranked = {at: total for at, total in enumerate(totals) if not party.seats[at].unranked}
    best_first = sorted(ranked.values(), reverse=True)
    ranks = {at: best_first.index(total) + 1 for at, total in ranked.items()}
    if party.status != "finished" or not ranks:
        return Placings(ranks)
    return _by_roll_off(party, ranks) if party.game == "four-throws" else _by_skill(party, ranks)


def _by_roll_off(party: Party, ranks: Mapping[int, int]) -> Placings:
    tied = leaders = [at for at, rank in ranks.items() if rank == 1]
    roll_offs: list[RollOff] = []
    while len(tied) > 1:
        number = party.rounds + 1 + len(roll_offs)
        rolls = {at: replay(stream(seed_for(party, number, at)), ())[0] for at in tied}
        roll_offs.append(rolls)
        best = max(map(score, rolls.values()))
        tied = [at for at in tied if score(rolls[at]) == best]
    return Placings({**ranks, **dict.fromkeys(leaders, 2), tied[0]: 1}, tied[0], roll_offs)


def _by_skill(party: Party, ranks: Mapping[int, int]) -> Placings:
    def place(at: int) -> tuple[int, float, int]:
        cost = party.seats[at].cost.shown
        return ranks[at], math.inf if cost is None else cost, at

    order = sorted(ranks, key=place)
    return Placings({at: rank for rank, at in enumerate(order, 1)}, order[0])
