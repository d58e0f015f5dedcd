from dataclasses import replace
from datetime import timedelta

import pytest

from dicehall.accounts import deletion, sign_in
from dicehall.accounts.records import Player
from dicehall.daily import boards
from dicehall.leaderboards import ranking
from dicehall.matches import actions, lists
from dicehall.services.upkeep import run_upkeep
from dicehall.store.boards import Board
from dicehall.store.interface import Conflict
from tests.support.faults import Failing
from tests.support.jobs import kinds_waiting
from tests.support.mail import code_in, read_mailbox, send_code
from tests.support.players import give_score, new_account, score_changes


@pytest.mark.parametrize("writes", [1, 2, 3, 4])
def test_a_deletion_that_is_cut_short_resumes(hall, clock, writes):
    ana, bo = (new_account(hall, name).player for name in ("Ana", "Bo"))
    for ago in range(3):
        give_score(hall, ana, clock.day - timedelta(days=ago), 40)
    give_score(hall, bo, clock.day, 20)
    week = Board("week", clock.day)

    deletion.delete(replace(hall, store=Failing(hall.store, writes)), ana.key)
    assert [each.nickname for each in ranking.page(hall, week, 9, None).entries] == ["Bo"]
    run_upkeep(hall)
    standing = boards.standing(hall, week, bo.key)
    assert (standing.rank, standing.score, standing.players) == (1, 20, 1)
    assert kinds_waiting(hall) == []


def test_a_finish_in_flight_cannot_put_a_deleted_account_back(hall, clock):
    ana = new_account(hall, "Ana").player
    in_flight = score_changes(hall, ana, clock.day, 40)
    deletion.delete(hall, ana.key)
    with pytest.raises(Conflict):
        hall.store.commit(*in_flight)
    assert score_changes(hall, ana, clock.day, 40) == []


@pytest.mark.parametrize("writes", [1, 2])
def test_a_handover_that_is_cut_short_resumes(hall, tmp_path, writes):
    guest = sign_in.admit_guest(hall, "Bo", "192.0.2.1").player
    ids = {actions.create(hall, guest, "four-throws", "live", None).id for _ in range(3)}
    request = send_code(hall, "bo@example.com")
    code = code_in(read_mailbox(tmp_path / "mail")[-1])

    failing = replace(hall, store=Failing(hall.store, writes))
    account = sign_in.redeem_code(failing, request, code, guest.key).player
    run_upkeep(hall)
    matches = lists.my_matches(hall, account.key, None).matches
    assert {(each.id, each.you) for each in matches} == {(each, 0) for each in ids}
    assert hall.store.get(Player, guest.key) is None
