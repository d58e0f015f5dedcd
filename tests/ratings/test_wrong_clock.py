"""What a wrong clock, or an outage, does to a rating."""

import pytest

from dicehall.ratings import ratings
from dicehall.services import uptime
from tests.backends.embedded.backend import open_folder, upkeep_and_purge
from tests.backends.embedded.folders import run_server, used_folder
from tests.ratings.support import give_rating
from tests.support.clock import NOON
from tests.support.online import drop, pair, play_out
from tests.support.people import ok
from tests.support.uptime import stay_away, stay_up


def matches_of(person):
    return ok(person.get("/me/rating"))["matches"]


def test_a_turn_that_was_given_back_and_then_lost_counts_unread(ana, cy, backend, jump, clock):
    table = pair(ana, cy)
    drop(table, times=2)
    jump(days=10)
    backend.upkeep()
    jump(days=-10, minutes=3)
    assert (table.view()["status"], matches_of(ana)) == ("playing", 0)
    stay_up(backend, clock, 43)
    backend.upkeep()
    assert matches_of(ana) == 1


def test_matches_count_while_the_clock_is_doubted(ana, cy, backend, jump, clock):
    jump(days=3)
    play_out(pair(ana, cy))
    table = pair(ana, cy)
    drop(table, times=2)
    stay_up(backend, clock, 33)
    assert (table.view()["timed_out"], matches_of(ana)) == (0, 2)
    assert not uptime.trusts_clock(backend.hall)


@pytest.mark.parametrize(("late_by", "status"), [(300, "playing"), (301, "expired")])
def test_a_turn_that_ran_out_in_an_outage_rates_nobody(ana, cy, backend, clock, late_by, status):
    table = pair(ana, cy)
    drop(table, times=2)
    backend.restart()
    stay_away(backend, clock, 30 + late_by)
    assert (table.view()["status"], matches_of(ana), matches_of(cy)) == (status, 0, 0)


def test_a_start_a_year_ahead_takes_nobody_off_the_board(tmp_path, clock):
    _, ana = used_folder(tmp_path, clock)
    with open_folder(tmp_path, clock) as embedded:
        give_rating(embedded.hall, ana.key, 1700, matches=15)
    run_server(tmp_path, clock)

    clock.advance(days=365)
    run_server(tmp_path, clock, hours=2)
    with open_folder(tmp_path, clock) as embedded:
        ratings.board_page(embedded.hall, 9, None)

    clock.set(NOON)
    with open_folder(tmp_path, clock) as embedded:
        upkeep_and_purge(embedded)
        assert ratings.board_page(embedded.hall, 9, None).players == 1
