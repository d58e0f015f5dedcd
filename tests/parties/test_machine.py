"""Joins, leaves, removals, throws, drops, beginnings, restarts and waits in any order.

No accepted throw is lost, totals add up, versions never fall, and every party can still end.
"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dicehall.core.days import DAY
from dicehall.parties.lookup import find_party
from dicehall.services import uptime
from dicehall.services.live_play import LivePlay
from dicehall.services.policy import Policy
from tests.backends import backend_named
from tests.matches.support import before_next_commit
from tests.parties.dice import turn_of
from tests.parties.room import Room, column
from tests.parties.support import begin, finish, guests, join, read, throw, vacate
from tests.support.clock import NOON, Clock
from tests.support.people import Person, ok
from tests.support.uptime import stay_away

pytestmark = pytest.mark.usefixtures("match_writes")

PEOPLE = 5
people = st.integers(0, PEOPLE - 1)
several = st.lists(people, min_size=1, max_size=PEOPLE, unique=True)
hold = st.lists(st.integers(0, 3), max_size=3, unique=True).map(sorted)


def in_game(game):
    return precondition(lambda self: self.game == game)


class PartyMachine(RuleBasedStateMachine):
    def __init__(self, name, game):
        super().__init__()
        self.opened, self.clock, self.game = ExitStack(), Clock(NOON), game
        folder = Path(self.opened.enter_context(TemporaryDirectory()))
        opening = backend_named(name).open_backend(folder, self.clock, Policy())
        self.backend = self.opened.enter_context(opening)
        self.backend.restart()
        self.people = guests(lambda: Person(self.backend, self.clock), PEOPLE)
        self.party, self.undisturbed_since = None, self.clock()
        self.accepted, self.dealt, self.removed = {}, {}, {}

    def teardown(self):
        with self.opened:
            if self.party:
                self.see_it_to_its_end()

    @initialize(seated=st.integers(2, 4), seed=st.integers(0, 999))
    def gather(self, seated, seed):
        self.room = Room(self.people[:seated], seed=seed, game=self.game, rounds=3)
        self.id, self.host = self.room.id, self.room.host
        self.look()

    @rule(who=people)
    def join(self, who):
        if party := self.answer(join(self.people[who], self.id)):
            assert party["you"] not in self.removed
            assert not party["players"][party["you"]]["left"]

    @rule(who=people)
    def leave(self, who):
        if (at := self.seat_of(who)) is not None:
            assert ok(vacate(self.people[who], self.id, at))["players"][at]["left"]

    @precondition(lambda self: not self.removed)
    @rule(at=st.integers(1, PEOPLE - 1))
    def remove(self, at):
        was_over = bool(self.party["seed"])
        if self.answer(vacate(self.host, self.id, at)):
            self.removed[at] = was_over

    @rule(who=people)
    def begin(self, who):
        self.answer(begin(self.people[who], self.id, self.party["round"] + 1))

    @rule()
    def begin_as_the_host(self):
        self.begin(0)

    @in_game("four-throws")
    @rule(whom=several, more=st.lists(hold, max_size=2), bank=st.booleans())
    def throw(self, whom, more, bank):
        self.begin_as_the_host()
        for who in whom:
            self.send_throw(who, more, bank)

    @in_game("four-throws")
    @rule(who=people)
    def walk_off_as_the_others_bank(self, who):
        self.begin_as_the_host()
        self.leave(who)
        for each in range(PEOPLE):
            self.send_throw(each, [], bank=True)

    @in_game("four-throws")
    @rule(who=people, more=hold)
    def throw_as_another_process_closes_the_round(self, who, more):
        def close():
            self.wait(63)
            find_party(replace(self.backend.hall, live_play=LivePlay()), self.id)

        with pytest.MonkeyPatch.context() as patches:
            before_next_commit(patches, self.room.store, close)
            self.send_throw(who, [more], bank=False)

    @in_game("knucklebones")
    @rule(whom=several, column=st.integers(0, 2), resign=st.booleans())
    def drop_or_resign(self, whom, column, resign):
        self.begin_as_the_host()
        for who in whom:
            player, at = self.people[who], self.seat_of(who)
            if at is not None and (match_id := self.party["players"][at]["match"]):
                drops = [*player.match(match_id)["table"]["drops"], column]
                sent = (
                    player.act(match_id, "resign") if resign else player.move(match_id, drops=drops)
                )
                assert sent.status_code < 500
                if sent.is_success and not resign:
                    self.accepted[match_id], self.undisturbed_since = drops, self.clock()

    @rule(seconds=st.sampled_from([5, 20, 61, 63, 63, 125, 125, 40 * 60]))
    def wait(self, seconds):
        uptime.note(self.backend.hall, next_within=seconds)  # In place of all the notes on the way.
        self.clock.advance(seconds=seconds)
        self.backend.beat()

    @rule(seconds=st.sampled_from([16, 45, 400]))
    def restart(self, seconds):
        stay_away(self.backend, self.clock, self.backend.beat_every + seconds)
        self.undisturbed_since = self.clock()

    @invariant()
    def holds_together(self):
        self.look()
        party = self.party
        expected = [self.scores_in(number) for number in range(1, party["round"] + 1)]
        for at, player in enumerate(party["players"]):
            assert player["scores"] == [scores.get(at) for scores in expected]
            assert player["total"] == sum(filter(None, player["scores"]))
        for at, after_the_end in self.removed.items():
            player = party["players"][at]
            assert (player["nickname"], bool(player["rank"])) == (None, after_the_end)
        assert bool(party["seed"]) == (party["status"] in ("finished", "expired"))
        if party["status"] == "playing":
            assert self.clock() - self.undisturbed_since <= 62
            assert any(expected[-1][at] is None for at in self.awaited())

    def see_it_to_its_end(self):
        """With no help from any player but the host."""
        for _ in range(2 * self.party["rounds"]):
            self.holds_together()
            if self.party["status"] == "playing":
                self.wait(63)
            elif column(self.party, "left").count(False) >= 2:
                self.begin_as_the_host()
            elif not self.answer(finish(self.host, self.id)):
                self.wait(7 * DAY * (self.party["status"] == "waiting"))
            if self.party["seed"]:
                break
        self.holds_together()
        ranked = [each for each in self.party["players"] if each["rank"]]
        if self.party["status"] == "expired":
            assert self.party["winner"] is None
        else:
            [winner] = (each for each in ranked if each["rank"] == 1)
            assert winner["seat"] == self.party["winner"]
            assert winner["total"] == max(each["total"] for each in ranked)

    def send_throw(self, who, more, bank):
        number, at = self.party["round"] or 1, self.seat_of(who)
        holds = [*self.accepted.get((number, at), ((), False))[0], *more][:3]
        if self.answer(throw(self.people[who], self.id, number, holds, bank)):
            self.accepted[number, at] = holds, bank or len(holds) == 3

    def scores_in(self, number):
        plays = ok(self.host.get(f"/parties/{self.id}/rounds/{number}"))["players"]
        judge = self.scores_of_turns if self.game == "four-throws" else self.scores_of_matches
        return judge(number, plays)

    def scores_of_turns(self, number, plays):
        closed = number < self.party["round"] or self.party["status"] != "playing"
        turns = {}
        for at in self.dealt[number]:
            holds, banked = self.accepted.get((number, at), ((), False))
            ends = {"finished": banked or closed, "timed_out": closed and not banked}
            turns[at] = turn_of(self.room.seed, number, at, holds, **ends)
        assert {each["seat"]: each["turn"] for each in plays if each["turn"]} == turns
        scores = {at: turn["score"] if turn["finished"] else None for at, turn in turns.items()}
        late = [at for at, since in enumerate(column(self.party, "since")) if since > number]
        return scores | dict.fromkeys(late, min(scores.values()) if closed else None)

    def scores_of_matches(self, number, plays):
        byes = [at for at in self.dealt[number] if plays[at]["match"] is None]
        assert len(byes) == len(self.dealt[number]) % 2
        scores = dict.fromkeys(byes, 1)
        for at in set(self.dealt[number]) - set(byes):
            match = Person(self.backend, self.clock).match(plays[at]["match"])
            assert match["table"]["drops"] == self.accepted.get(match["id"], [])
            side = self.dealt[match["id"]].index(at)
            result = {side: 1, 1 - side: 0}.get(match["winner"], 0.5)
            scores[at] = None if match["status"] == "playing" else result
        return scores

    def awaited(self):
        dealt, players = self.dealt[self.party["round"]], self.party["players"]
        if self.game == "knucklebones":
            return dealt
        here = [at for at in dealt if not players[at]["left"]]
        return [at for at in here if not players[at]["idle"]] or here

    def seat_of(self, who):
        return read(self.people[who], self.id)["you"]

    def look(self):
        self.note(self.room.view())

    def answer(self, response):
        """The party, or None if the request was refused."""
        assert response.status_code in (200, 403, 404, 409, 410), response.text
        self.note(response.json() if response.is_success else response.json()["party"])
        return response.json() if response.is_success else None

    def note(self, party):
        party = party | {"you": None, "host": False}
        assert not self.party or party == self.party or party["version"] > self.party["version"]
        if party["round"] and party["round"] not in self.dealt:
            self.dealt[party["round"]] = [p["seat"] for p in party["players"] if not p["left"]]
            self.dealt |= {table["match"]: table["seats"] for table in party["tables"]}
            self.undisturbed_since = self.clock()
        self.party = party


@pytest.mark.slow
@pytest.mark.parametrize("game", ["four-throws", "knucklebones"])
@pytest.mark.parametrize(
    ("name", "examples", "steps"),
    [
        ("embedded", 12, 14),
        pytest.param("embedded", 150, 30, marks=pytest.mark.prove),
        pytest.param("aws", 10, 20, marks=pytest.mark.prove),
    ],
)
def test_any_history_of_a_party(name, examples, steps, game):
    limits = settings(max_examples=examples, stateful_step_count=steps)
    run_state_machine_as_test(lambda: PartyMachine(name, game), settings=limits)
