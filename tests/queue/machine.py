"""Queueing, signing in, drops, clocks and the upkeep in any order."""

import json
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from dicehall.accounts import sign_in
from dicehall.accounts.handshake import listener_for
from dicehall.core.errors import Refusal
from dicehall.matches import actions, lookup
from dicehall.matches.lifecycle import is_open, overdue
from dicehall.matches.offers import offering
from dicehall.matches.records import Match
from dicehall.queue import pairing
from dicehall.services.upkeep import run_upkeep
from tests.backends.embedded.backend import open_folder
from tests.support.clock import NOON, Clock
from tests.support.mail import code_in, read_mailbox, send_code
from tests.support.players import new_account
from tests.support.sockets import waiting_for_notices

ACCOUNTS, GUESTS = (0, 1, 2), (3, 4)
devices = st.sampled_from([*ACCOUNTS, *GUESTS])
picks = st.integers(0, 99)


class QueueMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.opened, self.clock = ExitStack(), Clock(NOON)
        folder = Path(self.opened.enter_context(TemporaryDirectory()))
        self.embedded = self.opened.enter_context(open_folder(folder, self.clock))
        self.opened.enter_context(waiting_for_notices())
        self.hall = self.embedded.hall
        accounts = [new_account(self.hall, f"Account {n}") for n in ACCOUNTS]
        guests = [sign_in.admit_guest(self.hall, f"Guest {n}", "192.0.2.1") for n in GUESTS]
        self.players = [each.player for each in (*accounts, *guests)]
        self.inboxes = {each.player.key: self.listen(each) for each in accounts}
        self.ids = []

    def teardown(self):
        self.opened.close()

    @rule(who=st.lists(devices, min_size=1, max_size=3))
    def enter(self, who):
        for player in (self.players[each] for each in who):
            with suppress(Refusal):
                match_id = pairing.enter(self.hall, player.key).match
                if match_id and match_id not in self.ids:
                    self.paired(match_id)

    @rule(who=devices)
    def play_now(self, who):
        with suppress(Refusal):
            match_id = pairing.play_now(self.hall, self.players[who].key).match
            if match_id not in self.ids:
                self.paired(match_id)

    @rule(who=devices)
    def leave(self, who):
        pairing.leave(self.hall, self.players[who].key)

    @rule(guest=st.sampled_from(GUESTS), account=st.sampled_from(ACCOUNTS))
    def sign_in(self, guest, account):
        if self.players[guest].guest:
            request = send_code(self.hall, self.players[account].address)
            code = code_in(read_mailbox(self.embedded.folder.mail)[-1])
            sign_in.redeem_code(self.hall, request, code, self.players[guest].key)
            self.players[guest] = self.players[account]

    @precondition(lambda self: self.ids)
    @rule(pick=picks, drops=st.sampled_from([1, 2, 3, 60]))
    def play(self, pick, drops):
        match_id = self.ids[-1 - pick % min(2, len(self.ids))]
        for _ in range(drops):
            table = lookup.watch(self.hall, match_id, "")[0].table
            if table.to_move is None:
                return
            column = next(at for at in range(3) if len(table.trays[table.to_move][at]) < 3)
            move = self.seated(match_id, table.to_move), match_id, [*table.drops, column]
            assert actions.move(self.hall, *move) == actions.move(self.hall, *move)

    @precondition(lambda self: self.ids)
    @rule(pick=picks, seat=st.integers(0, 1))
    def resign(self, pick, seat):
        match_id = self.ids[pick % len(self.ids)]
        if player := self.seated(match_id, seat):
            with suppress(Refusal):
                actions.resign(self.hall, player, match_id)

    @precondition(lambda self: self.ids)
    @rule(pick=picks, seats=st.lists(st.integers(0, 1), min_size=1, max_size=2))
    def ask_for_a_rematch(self, pick, seats):
        match_id = self.ids[pick % len(self.ids)]
        for player in filter(None, (self.seated(match_id, seat) for seat in seats)):
            with suppress(Refusal):
                view = offering.rematch(self.hall, player, match_id, even_if_expired=True)
                if view.status == "playing" and view.id not in self.ids:
                    self.paired(view.id)

    @rule(seconds=st.sampled_from([1, 14, 16, 33, 61]), upkeep=st.booleans())
    def wait(self, seconds, upkeep):
        self.clock.advance(seconds=seconds)
        if upkeep:
            run_upkeep(self.hall)
            assert not any(
                overdue(each, self.clock()) for each in self.matches() if any(each.ratings)
            )

    @invariant()
    def each_account_has_heard_the_latest_of_its_matches(self):
        for account, inbox in self.inboxes.items():
            heard = {notice["match"]: notice["version"] for notice in map(json.loads, inbox)}
            for match in (each for each in self.matches() if account in each.seats):
                assert heard[match.key] == lookup.show(self.hall, match, account).version

    @invariant()
    def nobody_waits_for_the_computer(self):
        for match in filter(is_open, self.matches()):
            assert match.seats[match.referee.to_move[0]] in match.player_ids

    def paired(self, match_id):
        """Nobody meets themselves, or is seated while a match of theirs is in play."""
        seated = self.hall.store.get(Match, match_id).player_ids
        busy = {each for match in self.matches() if is_open(match) for each in match.seats}
        assert len(set(seated) & {player.key for player in self.players} - busy) == len(seated)
        self.ids.append(match_id)

    def matches(self):
        return self.hall.store.get_many(Match, self.ids).values()

    def seated(self, match_id, seat):
        player_id = self.hall.store.get(Match, match_id).seats[seat]
        return next((each for each in self.players if each.key == player_id), None)

    def listen(self, account):
        inbox, headers = [], {"cookie": f"dicehall={account.cookie.token}"}
        listener = listener_for(self.hall, account.player.key, "http://here", headers, {})
        self.opened.enter_context(self.hall.sockets.connected(listener, "here", inbox.append))
        return inbox
