from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from dicehall.parties.knucklebones.pairing import Entrant, pair


def tournament(size, lots):
    """Five rounds, between which people come and go. Gives who is present, and their pairing."""
    everyone = {seat: Entrant(seat) for seat in range(size)}
    present = set(everyone)
    for _ in range(5):
        entrants = {seat: everyone[seat] for seat in present}
        tables, bye = pair(lots.sample(list(entrants.values()), len(entrants)))
        yield entrants, tables, bye
        for first, second in tables:
            score = lots.choice([0, 0, 0.5, 1, 1])
            for seat, other, points in (first, second, score), (second, first, 1 - score):
                _, total, met, byes, firsts = everyone[seat]
                rolled = firsts + (seat == first)
                everyone[seat] = Entrant(seat, total + points, (*met, other), byes, rolled)
        if bye is not None:
            rested = everyone[bye]
            everyone[bye] = rested._replace(total=rested.total + 1, byes=rested.byes + 1)
        if lots.random() < 0.4:
            everyone[len(everyone)] = Entrant(len(everyone))
            for seat in {lots.choice(list(everyone)), len(everyone) - 1}:
                if 2 <= len(present ^ {seat}) <= 40:
                    present ^= {seat}


def badness(entrants, tables):
    return (
        sum(entrants[a].opponents.count(b) for a, b in tables),
        sum((entrants[a].total - entrants[b].total) ** 2 for a, b in tables),
    )


def least_badness(entrants, seats):
    """Takes out every pair in every order, which is not how the pairing searches."""

    @cache
    def least(left):
        options = (
            tuple(map(sum, zip(badness(entrants, [two]), least(left - set(two)), strict=True)))
            for two in combinations(left, 2)
        )
        return min(options, default=(0, 0))

    return least(frozenset(seats))


@pytest.mark.parametrize("size", range(2, 41))
def test_pairings_keep_their_rules(size):
    for seed in range(12 if size < 9 else 2):
        for entrants, tables, bye in tournament(size, Random(f"{size}/{seed}")):
            seated = [seat for table in tables for seat in table]
            assert Counter(seated) == Counter(entrants.keys() - {bye})
            assert (bye is not None) == len(entrants) % 2
            if bye is not None:
                claims = {seat: (each.byes, each.total) for seat, each in entrants.items()}
                assert claims[bye] == min(claims.values())
            if len(seated) <= 10:
                assert badness(entrants, tables) == least_badness(entrants, seated)
            else:
                assert badness(entrants, tables)[0] == 0
            assert all(entrants[a].firsts <= entrants[b].firsts for a, b in tables)
            totals = [sorted(entrants[seat].total for seat in each)[::-1] for each in tables]
            assert totals == sorted(totals, reverse=True)


def test_in_a_crowd_winners_meet_winners():
    entrants = {seat: Entrant(seat, seat % 2, (seat ^ 1,)) for seat in range(40)}
    assert badness(entrants, pair(entrants.values()).tables) == (0, 0)


def test_a_crowd_whose_last_five_have_all_met_has_no_repeat():
    met = {seat: tuple({*range(35, 40)} - {seat}) for seat in range(35, 40)}
    entrants = {seat: Entrant(seat, float(seat < 35), met.get(seat, ())) for seat in range(40)}
    assert badness(entrants, pair(entrants.values()).tables) == (0, 5)


def test_a_latecomer_does_not_sit_out_again_while_an_equal_has_played():
    assert pair([Entrant(0, 1, (1,)), Entrant(1, 0, (0,)), Entrant(2)]).bye == 1
