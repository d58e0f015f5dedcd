"""Joins, moves, retries and clock jumps in any order. No answer or notice may hold a secret."""

import json
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from dicehall.api.handshake import listener_for
from dicehall.play import sign_in
from dicehall.play.matches import actions, lookup
from dicehall.play.refusal import Refusal
from dicehall.rules.four_throws import make_choices, replay
from dicehall.rules.stream import commitment, stream
from dicehall.storage.matches import Match
from tests.backends.embedded import open_folder
from tests.support.clock import Clock
from tests.support.sockets import waiting_for_notices

VIEWERS = 0, 1, 2, None
people = st.sampled_from([0, 1, 0, 1, 2])
hold = st.lists(st.integers(0, 3), max_size=3, unique=True)


class MatchMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.opened, self.clock = ExitStack(), Clock("2027-03-01T12:00:00")
        folder = Path(self.opened.enter_context(TemporaryDirectory()))
        self.hall = self.opened.enter_context(open_folder(folder, self.clock)).hall
        self.opened.enter_context(waiting_for_notices())
        self.guests = [sign_in.admit_guest(self.hall, f"P{n}", "192.0.2.1") for n in range(3)]
        self.sent, self.seen = [], {}

    def teardown(self):
        self.opened.close()

    @initialize(
        game=st.sampled_from(["four-throws", "knucklebones"]),
        kind=st.sampled_from(["challenge", "live"]),
        joined=st.booleans(),
    )
    def create(self, game, kind, joined):
        self.id = actions.create(self.hall, self.guests[0].player, game, kind, None).id
        self.game = game
        self.inboxes = {who: self.listen(who) for who in VIEWERS}
        self.told = {who: self.watch(who) for who in VIEWERS}
        if joined:
            self.join(1)

    @rule(who=people)
    def join(self, who):
        self.send(who, actions.join)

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

    @rule(minutes=st.sampled_from([1, 1, 19, 41, 2 * 24 * 60]))
    def wait(self, minutes):
        self.clock.advance(minutes=minutes)

    @invariant()
    def nobody_sees_a_secret(self):
        for who in VIEWERS:
            self.check(who, self.watch(who))
        self.check_notices()

    def listen(self, who):
        inbox, cookie = [], "" if who is None else f"dicehall={self.guests[who].ticket.token}"
        listener = listener_for(self.hall, str(who), "http://here", {"cookie": cookie}, self.id)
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
            expected = [] if view == self.told[who] else [notice]
            assert [json.loads(text) for text in self.inboxes[who]] == expected
            self.inboxes[who].clear()
            self.told[who] = view

    def record(self):
        return self.hall.store.get(Match, self.id)

    def watch(self, who):
        token = "" if who is None else self.guests[who].ticket.token
        return lookup.watch(self.hall, self.id, token)[0]

    def send(self, who, action, *arguments):
        others = {each: self.watch(each) for each in VIEWERS if each != who}
        self.check_notices()
        try:
            view = action(self.hall, self.guests[who].player, self.id, *arguments)
            self.sent.append((who, action, *arguments))
        except Refusal as refusal:
            view = refusal.match
        self.check(who, view)
        if self.game == "four-throws" and action is actions.move and not arguments[0].finished:
            assert {each: self.watch(each) for each in others} == others
            assert not any(self.inboxes[each] for each in others)

    def check(self, who, view):
        record, text = self.record(), view.model_dump_json()
        seed = bytes.fromhex(record.seed)
        in_lobby = record.kind == "live" and len(record.seats) < 2
        assert view.commitment == commitment(seed)
        assert (record.seed in text) == (view.status in ("finished", "expired"))
        assert not any(guest.player.key in text for guest in self.guests)
        for seat, shown in enumerate(view.seats):
            own = who is not None and record.seats[seat] == self.guests[who].player.key
            if self.game == "four-throws" and not in_lobby and (own or view.status == "finished"):
                assert shown.turn.throws == replay(stream(seed), record.moves.turns[seat].holds)
            else:
                assert shown.turn is None
        if view.table:
            *dealt, in_hand = islice(stream(seed), len(record.moves.drops) + 1)
            assert view.table.dice == dealt
            assert view.table.die == (None if in_lobby or view.seed else in_hand)
        earlier = self.seen.get(who, view)
        assert view == earlier or view.version > earlier.version
        self.seen[who] = view


TestMatchMachine = MatchMachine.TestCase
TestMatchMachine.settings = settings(max_examples=40, stateful_step_count=14)
