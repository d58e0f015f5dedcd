"""People come, go, drop and wait at random, and the party must always agree with its matches."""

from random import Random
from unittest.mock import Mock

import pytest

from tests.parties.knucklebones.support import Tournament
from tests.parties.support import begin, finish, guests, join, vacate
from tests.support.online import best_column
from tests.support.people import ok
from tests.support.uptime import stay_away, stay_up


class Walk:
    def __init__(self, backend, clock, person, lots):
        self.backend, self.clock, self.person, self.lots = backend, clock, person, lots
        self.party = Tournament(guests(person, lots.randint(2, 7)), rounds=5)
        self.shown, self.onlooker = self.party.view(), person()
        self.tables, self.byes, self.drops = {}, set(), {}
        backend.restart()

    def step(self):
        weights = {
            self.begin: 4,
            self.drop: 8,
            self.resign: 3,
            self.arrive: 1,
            self.come_back: 4,
            self.leave_or_be_removed: 1,
            self.wait: 3,
            self.break_down: 1,
        }
        self.lots.choices(list(weights), list(weights.values()))[0]()
        if self.lots.random() < 0.6:  # Or a match may be the first to notice what is overdue.
            self.check()

    def begin(self):
        answer = begin(self.party.host, self.party.id, self.party.view()["round"] + 1)
        if answer.status_code == 409:
            return
        view = ok(answer)
        present = {each["seat"] for each in view["players"] if not each["left"]}
        seated = [at for table in view["tables"] for at in table["seats"]]
        assert len(seated) == len(present & set(seated)) == len(present) // 2 * 2
        self.byes |= {(view["round"], at) for at in present - set(seated)}
        self.tables |= {each["match"]: (view["round"], each["seats"]) for each in view["tables"]}

    def drop(self):
        for match, people in self.some_match():
            for _ in range(self.lots.choice([1, 2, 200])):
                if match["status"] != "playing":
                    break
                table = match["table"]
                drops = [*table["drops"], best_column(table, self.lots.choice([min, max]))]
                answer = people[table["to_move"]].move(match["id"], drops=drops)
                if answer.status_code == 403:
                    break
                match, self.drops[match["id"]] = ok(answer), drops

    def resign(self):
        for match, people in self.some_match():
            answer = self.lots.choice(people).act(match["id"], "resign")
            assert answer.status_code in (200, 403, 409, 410)

    def arrive(self):
        newcomer = self.person().as_guest(f"Guest {len(self.party.people)}")
        if join(newcomer, self.party.id).status_code == 200:
            self.party.people.append(newcomer)

    def come_back(self):
        for each in self.lots.sample(self.party.people, 2):
            assert join(each, self.party.id).status_code in (200, 403)

    def leave_or_be_removed(self):
        at = self.lots.randrange(len(self.party.people))
        ok(vacate(self.lots.choice([self.party.people[at], self.party.host]), self.party.id, at))

    def wait(self):
        stay_up(self.backend, self.clock, self.lots.choice([5, 17, 18, 28]))

    def break_down(self):
        self.backend.beat()
        stay_away(self.backend, self.clock, self.lots.choice([90, 400]))

    def some_match(self):
        for match_id in self.lots.sample(list(self.tables)[-3:], min(1, len(self.tables))):
            people = [self.party.people[at] for at in self.tables[match_id][1]]
            yield self.lots.choice(people).match(match_id), people

    def check(self):
        before, view = self.shown, self.party.view()
        assert view["version"] > before["version"] or view == before
        self.shown, players = view, view["players"]
        scores, in_play = dict.fromkeys(self.byes, 1), False
        for match_id, (number, seats) in self.tables.items():
            match = self.onlooker.match(match_id)
            assert match["table"]["drops"] == self.drops.get(match_id, [])
            in_play |= match["status"] == "playing"
            for side, at in enumerate(seats):
                assert (match["seats"][side]["nickname"] is None) == players[at]["removed"]
                if match["status"] != "playing":
                    scores[number, at] = {side: 1, 1 - side: 0}.get(match["winner"], 0.5)
        assert (view["status"] == "playing") == in_play
        for at, player in enumerate(players):
            expected = [scores.get((number + 1, at)) for number in range(view["round"])]
            assert (player["scores"], player["total"]) == (expected, sum(filter(None, expected)))

    def end(self):
        stay_up(self.backend, self.clock, 60)
        finish(self.party.host, self.party.id)
        self.check()
        assert self.shown["status"] == "finished"
        ranked = [each for each in self.shown["players"] if each["rank"]]
        ranked.sort(key=lambda each: (-each["total"], each["cost"] is None, each["cost"]))
        assert [each["rank"] for each in ranked] == list(range(1, len(ranked) + 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "seed"),
    [
        *(("embedded", seed) for seed in range(2)),
        *(pytest.param("embedded", seed, marks=pytest.mark.prove) for seed in range(2, 30)),
        *(pytest.param("aws", seed, marks=pytest.mark.prove) for seed in range(3)),
    ],
    indirect=["backend"],
)
def test_any_history_of_a_tournament(backend, clock, person, seed, monkeypatch):
    dice = Random(seed)
    seeded = Mock(token_hex=lambda size: dice.randbytes(size).hex())
    monkeypatch.setattr("dicehall.matches.lifecycle.secrets", seeded)
    walk = Walk(backend, clock, person, Random(seed))
    walk.begin()
    for _ in range(50):
        walk.step()
    walk.end()
