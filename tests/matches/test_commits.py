import pytest

from dicehall.games.four_throws.referee import FourThrowsMoves
from dicehall.matches import lifecycle
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.records import HistoryEntry, Match
from dicehall.services import rate_limits
from dicehall.services.rate_limits import RateWindow
from dicehall.store.interface import Conflict
from tests.support.match_writes import only_through_commit_matches

MATCH = lifecycle.opened("live", FourThrowsMoves(), "p", 0)


def test_a_match_its_seating_and_the_other_changes_land_together_or_not_at_all(hall):
    def stored():
        seatings = hall.store.group(HistoryEntry, "p", limit=9)
        return bool(hall.store.get(Match, MATCH.key)), len(seatings)

    hall.store.commit(RateWindow(key="taken"))
    with pytest.raises(Conflict):
        commit_matches(hall, MatchChange(None, MATCH), also=[RateWindow(key="taken")])
    assert stored() == (False, 0)
    commit_matches(hall, MatchChange(None, MATCH), also=[RateWindow(key="free")])
    assert stored() == (True, 1)
    assert hall.store.get(RateWindow, "free")


class TestTheCheckOnEveryOtherTest:
    @pytest.fixture
    def match_writes(self):
        """Not the usual one, which this stray write would fail."""

    def test_notices_a_use_case_that_writes_a_match_itself(self, hall):
        with pytest.raises(AssertionError, match="commit_within"), only_through_commit_matches():
            rate_limits.commit_within(hall, [], MATCH)
