"""Joins, declines, blocks, moves, retries, outages and a wrong clock in any order.

No answer or notice may hold a secret, and nobody loses on time unless they were slow.
"""

import json
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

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

from dicehall.accounts import sign_in
from dicehall.accounts.handshake import listener_for
from dicehall.backends.embedded.socket_registry import SocketRegistry
from dicehall.core.days import DAY
from dicehall.core.dice_stream import commitment, stream
from dicehall.core.errors import Refusal
from dicehall.games.four_throws.rules import make_choices, replay
from dicehall.matches import actions, lookup
from dicehall.matches.offers import blocks, offering
from dicehall.matches.records import Match
from dicehall.services import uptime
from dicehall.services.policy import Policy
from tests.backends import backend_named
from tests.support.clock import Clock
from tests.support.uptime import stay_away

pytestmark = pytest.mark.usefixtures("match_writes")

VIEWERS = 0, 1, 2, None
TERMS = [
    *[("knucklebones", "live", 30)] * 3,
    *(
        (game, kind, None)
        for game in ("four-throws", "knucklebones")
        for kind in ("challenge", "live")
    ),
]
people = st.sampled_from([0, 1, 0, 1, 2])
hold = st.lists(st.integers(0, 3), max_size=3, unique=True)


class MatchMachine(RuleBasedStateMachine):
    def __init__(self, name):
        super().__init__()
        self.opened, self.clock = ExitStack(), Clock("2027-03-01T12:00:00")
        folder = Path(self.opened.enter_context(TemporaryDirectory()))
        opening = backend_named(name).open_backend(folder, self.clock, Policy())
        self.backend = self.opened.enter_context(opening)
        self.hall = replace(self.backend.hall, sockets=SocketRegistry(100, 100))
        self.backend.restart()
        self.ahead, self.longest_outage, self.in_play = 0, 0, False
        self.guests = [sign_in.admit_guest(self.hall, f"P{n}", "192.0.2.1") for n in range(3)]
        self.sent, self.seen = [], {}

    def teardown(self):
        self.opened.close()

    @initialize(
        terms=st.sampled_from(TERMS),
        joined=st.sampled_from([True, True, False]),
        by_name=st.booleans(),
    )
    def create(self, terms, joined, by_name):
        game, kind, self.seconds = terms
        host, friend = (each.player for each in self.guests[:2])
        self.by_name = by_name
        if by_name:
            with patch.object(offering, "find_acquaintance", return_value=friend):
                made = offering.offer(self.hall, host, friend.key, game, kind, None, self.seconds)
            self.id = made.id
        else:
            self.id = actions.create(self.hall, host, game, kind, None, self.seconds).id
        self.undisturbed_since = self.clock()
        self.game = game
        self.inboxes = {who: self.listen(who) for who in VIEWERS}
        self.told = {who: self.watch(who) for who in VIEWERS}
        if joined:
            self.join(1)

    @rule(who=people)
    def join(self, who):
        self.send(who, actions.join)

    @precondition(lambda self: self.by_name)
    @rule(who=st.sampled_from([1, 1, 0, 2]), block=st.booleans())
    def decline(self, who, block):
        was_invited = self.watch(who).invited
        self.send(who, partial(offering.decline, block=block))
        assert not was_invited or self.watch(0).unseen

    @precondition(lambda self: self.by_name)
    @rule(who=st.sampled_from([0, 1]))
    def block(self, who):
        before = self.watch(None)
        self.check_notices()
        blocks.impose(self.hall, self.guests[who].player.key, self.guests[1 - who].player.key)
        after = self.watch(None)
        if before.status == "waiting":
            assert (after.status, after.declined) == ("expired", who == 1)
        elif not before.clock_doubted:
            assert after == before

    @precondition(lambda self: self.game == "four-throws")
    @rule(who=people, more=st.lists(hold, max_size=1), bank=st.booleans())
    def throw(self, who, more, bank):
        view = self.watch(who)
        turn = view.seats[view.you].turn if view.you is not None else None
        holds = [*(turn.holds if turn else ()), *more][:3]
        self.send(who, actions.move, make_choices(holds, bank=bank))

    @precondition(lambda self: self.game == "knucklebones")
    @rule(who=people, columns=st.lists(st.integers(0, 2), min_size=1, max_size=12))
    def drop_by_turns(self, who, columns):
        for step, column in enumerate(columns):
            mover = (who + step) % 2 if step else who
            self.send(mover, actions.move, [*self.watch(mover).table.drops, column])

    @precondition(lambda self: len(self.sent) > 6)
    @rule(who=people)
    def resign(self, who):
        self.send(who, actions.resign)

    @precondition(lambda self: self.sent)
    @rule(pick=st.integers(0, 999))
    def send_an_accepted_request_again(self, pick):
        before = self.record()
        self.send(*self.sent[pick % len(self.sent)])
        assert self.record() == before

    @rule(seconds=st.sampled_from([5, 20, 33, 60, 19 * 60, 41 * 60, 2 * DAY]))
    def wait(self, seconds):
        uptime.note(self.hall, next_within=seconds)  # In place of all the notes on the way.
        self.clock.advance(seconds=seconds)
        self.backend.beat()

    @rule(seconds=st.sampled_from([16, 45, 200, 400]))
    def have_an_outage(self, seconds):
        self.away_for(self.backend.beat_every + seconds)

    @precondition(lambda self: not self.ahead)
    @rule(days=st.sampled_from([3, 10]))
    def start_with_the_clock_ahead(self, days):
        before, self.ahead = self.record(), days * DAY
        self.away_for(self.ahead)
        for who in VIEWERS:
            self.watch(who)
        assert self.record() == before

    @precondition(lambda self: self.ahead)
    @rule()
    def put_the_clock_back(self):
        self.away_for(-self.ahead)
        self.ahead = 0
        assert not self.watch(None).clock_doubted

    @precondition(lambda self: self.ahead)
    @rule()
    def confirm_the_clock(self):
        uptime.confirm_clock(self.hall)
        assert not self.watch(None).clock_doubted

    @invariant()
    def only_the_slow_lose_on_time(self):
        view, had = self.watch(None), self.clock() - self.undisturbed_since
        if self.in_play and not view.clock_doubted:
            if view.timed_out is not None:
                assert had > self.seconds + 2
            elif view.status == "playing":
                assert had <= self.seconds + 10 + 10 + 2
            elif view.status == "expired" and view.resigned is None:
                assert self.longest_outage > 5 * 60
        if not view.clock_doubted:
            self.in_play = view.move_deadline is not None

    def away_for(self, seconds):
        stay_away(self.backend, self.clock, seconds)
        self.undisturbed_since = self.clock()
        self.longest_outage = max(self.longest_outage, seconds)

    @invariant()
    def nobody_sees_a_secret(self):
        for who in VIEWERS:
            self.check(who, self.watch(who))
        self.check_notices()

    def listen(self, who):
        inbox, cookie = [], "" if who is None else f"dicehall={self.guests[who].cookie.token}"
        headers, query = {"cookie": cookie}, {"match": self.id}
        listener = listener_for(self.hall, str(who), "http://here", headers, query)
        self.opened.enter_context(self.hall.sockets.connected(listener, "here", inbox.append))
        return inbox

    def check_notices(self):
        """A viewer is told once of each change in their own view, and of nothing else."""
        for who, view in {who: self.watch(who) for who in VIEWERS}.items():
            notice = {
                "match": self.id,
                "version": view.version,
                "view": view.model_dump(mode="json"),
            }
            expected = [] if view == self.told[who] or view.clock_doubted else [notice]
            assert [json.loads(text) for text in self.inboxes[who]] == expected
            self.inboxes[who].clear()
            if not view.clock_doubted:
                self.told[who] = view

    def record(self):
        return self.hall.store.get(Match, self.id)

    def watch(self, who):
        token = "" if who is None else self.guests[who].cookie.token
        return lookup.watch(self.hall, self.id, token)[0]

    def send(self, who, action, *arguments):
        others = {each: self.watch(each) for each in VIEWERS if each != who}
        self.check_notices()
        before = self.record()
        try:
            view = action(self.hall, self.guests[who].player, self.id, *arguments)
            self.sent.append((who, action, *arguments))
        except Refusal as refusal:
            view = refusal.attached.get("match")
        if self.record() != before:
            self.undisturbed_since = self.clock()
        self.check(who, view)
        if self.game == "four-throws" and action is actions.move and not arguments[0].finished:
            assert {each: self.watch(each) for each in others} == others
            assert not any(self.inboxes[each] for each in others)

    def check(self, who, view):
        record, text = self.record(), view.model_dump_json()
        seed = bytes.fromhex(record.seed)
        in_lobby = record.kind == "live" and len(record.seats) < 2
        assert view.commitment == commitment(seed)
        assert (record.seed in text) == (record.expired or record.finished_at is not None)
        assert (view.status in ("finished", "expired")) == (bool(view.seed) or view.clock_doubted)
        ids = [guest.player.key for guest in self.guests]
        pair = ids[:2] if self.by_name else record.seats
        assert set(record.seats) <= set(pair)
        concerned = who is not None and ids[who] in pair
        opponents = [each for each in pair if concerned and each != ids[who]]
        assert [each for each in ids if each in text] == opponents
        assert bool(view.invitee) == (self.by_name and concerned)
        for seat, shown in enumerate(view.seats):
            own = who is not None and record.seats[seat] == self.guests[who].player.key
            if self.game == "four-throws" and not in_lobby and (own or view.status == "finished"):
                assert shown.turn.throws == replay(stream(seed), record.moves.turns[seat].holds)
            else:
                assert shown.turn is None
        if view.table:
            *dealt, in_hand = islice(stream(seed), len(record.moves.drops) + 1)
            assert view.table.dice == dealt
            assert view.table.die == (
                None if in_lobby or view.seed or view.clock_doubted else in_hand
            )
        if not view.clock_doubted:
            earlier = self.seen.get(who, view)
            assert view == earlier or view.version > earlier.version
            self.seen[who] = view


@pytest.mark.parametrize(
    ("name", "examples"),
    [
        ("embedded", 40),
        ("aws", 3),
        pytest.param("embedded", 200, marks=pytest.mark.prove),
        pytest.param("aws", 20, marks=pytest.mark.prove),
    ],
)
def test_any_history_of_a_match(name, examples):
    limits = settings(max_examples=examples, stateful_step_count=14)
    run_state_machine_as_test(lambda: MatchMachine(name), settings=limits)
