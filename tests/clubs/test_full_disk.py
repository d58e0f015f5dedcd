"""Clubs on a server whose disk takes no more."""

import pytest

from dicehall.clubs import membership
from tests.support.full_disk import account_that_has_played, read_on_a_full_disk, readable_paths
from tests.support.live import live_server


@pytest.mark.parametrize("days_full", [1, 9])
def test_every_read_answers_though_no_upkeep_has_run(tmp_path, clock, days_full):
    """After nine days, the club's week has no snapshot."""
    with live_server(tmp_path, clock) as server:
        hall, day = server.hall, clock.day
        ana = account_that_has_played(hall, day)
        club = membership.found(hall, ana.player.key, "The office")
        paths = [
            path.format(day=day, span="week", id=club.id, monday=day, invitation=club.invitation)
            for path in readable_paths()
            if not path.startswith(("/api/v1/matches/", "/api/v1/parties/", "/api/v1/me/progress"))
        ]
        got = read_on_a_full_disk(server, clock, ana, paths, days_full)
    assert f"/api/v1/clubs/{club.id}/weeks/{day}" in got
    assert {path: each.text for path, each in got.items() if each.status_code != 200} == {}
