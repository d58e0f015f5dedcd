"""Whatever happens in the queue, each rated match counts once."""

import pytest
from hypothesis import settings
from hypothesis.stateful import invariant

from dicehall.matches.lifecycle import status_of
from dicehall.ratings import ratings
from tests.queue.machine import ACCOUNTS, QueueMachine

pytestmark = pytest.mark.usefixtures("match_writes")


class RatedMachine(QueueMachine):
    @invariant()
    def each_rated_match_has_counted_once(self):
        for account in (self.players[each].key for each in ACCOUNTS):
            seats = [
                match.ratings[match.seats.index(account)]
                for match in self.matches()
                if account in match.seats and status_of(match) == "finished"
            ]
            changes = [seat.change for seat in seats if seat]
            rating = ratings.read(self.hall, account)
            assert (rating.matches, round(rating.value)) == (len(changes), 1500 + sum(changes))


TestRatedMachine = RatedMachine.TestCase
TestRatedMachine.settings = settings(max_examples=20, stateful_step_count=16)
