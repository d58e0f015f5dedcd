"""The clubs' requests that the AWS fault matrix strikes."""

from functools import partial

from tests.backends.aws.steps import stored
from tests.clubs.support import Member
from tests.support.people import ok


def joining_a_club(backend, clock):
    ana, bo = Member(backend, clock, "Ana"), Member(backend, clock, "Bo")
    club = ana.found()
    clock.advance(weeks=1)  # So the join must take a week's snapshot first.
    ok(bo.get("/me"))  # Renews the sign-in, whose write would otherwise take the fault.
    answer = yield partial(bo.join, club)
    assert [each["nickname"] for each in ok(answer)["members"]] == ["Ana", "Bo"]
    assert bo.club_names() == [club["name"]]
    assert [row["nickname"] for row in bo.week(club)["dice"]] == ["Ana"]
    assert len(stored(backend, "seal")) == len(stored(backend, "job")) == 1


STEPS = [joining_a_club]
