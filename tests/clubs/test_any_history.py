"""Random months of play and changes of members, against the rules written out plainly."""

from random import Random

import pytest

from dicehall.accounts import bars, deletion
from dicehall.clubs import membership, tables
from tests.clubs.support import monday

GAMES = {"dice": (11, 14), "puzzles": (0, 2)}
"""Narrow, so that ties are common."""


def table(members, results, game, week):
    days = {
        member: [results.get((member, game, 7 * week + day)) for day in range(7)]
        for member in members
    }
    totals = {member: sum(sorted(each or 0 for each in days[member])[2:]) for member in members}
    return {
        member: (1 + sum(other > total for other in totals.values()), total, days[member])
        for member, total in totals.items()
    }


@pytest.mark.prove
@pytest.mark.parametrize("seed", range(2))
def test_every_week_is_what_the_rules_say(backend, ana, member, clock, seed):
    chance, hall, club = Random(seed), backend.hall, ana.found()
    people = [member(f"Member {each}") for each in range(5)]
    members, barred, results, closed, today = {ana.id}, set(), {}, [], 0

    def expected(week):
        return {game: table(members, results, game, week) for game in GAMES}

    def shown(week):
        view = tables.week(hall, ana.player, club["id"], monday(week))
        return {
            game: {row.id: (row.rank, row.score, row.days) for row in getattr(view, game)}
            for game in GAMES
        }

    for _ in range(30):
        for person in chance.sample([ana, *people], 3):
            scores = {game: chance.randint(*GAMES[game]) for game in GAMES}
            if person.id not in barred:
                person.score(**scores)
                results |= {(person.id, game, today): scores[game] for game in GAMES}

        person, luck = chance.choice(people), chance.random()
        if luck < 0.35:
            membership.join(hall, person.id, club["invitation"])
            members.add(person.id)
        elif luck < 0.5 and person.id in members:
            membership.remove(hall, person.player, club["id"], person.id)
            members.remove(person.id)
        elif luck < 0.6:
            bars.bar(hall, person.id)
            barred.add(person.id)
            results = {key: score for key, score in results.items() if key[0] != person.id}
        elif luck < 0.7:
            bars.readmit(hall, person.id)
            barred.discard(person.id)
        elif luck < 0.8 and len(people) > 2:
            deletion.delete(hall, person.id)
            people.remove(person)
            members.discard(person.id)
        elif luck > 0.9:
            backend.upkeep()
        assert shown(today // 7) == expected(today // 7)

        days = chance.choice([1, 1, 1, 1, 2, 9])
        clock.advance(days=days)
        today += days
        closed += [expected(week) for week in range(len(closed), today // 7)]
        if days > 2:
            backend.upkeep()

    assert [shown(week) for week in range(len(closed))] == closed
