"""Parties on a server whose disk takes no more."""

import pytest

from dicehall.parties import actions, opening
from tests.support.full_disk import account_that_has_played, read_on_a_full_disk, readable_paths
from tests.support.live import live_server
from tests.support.players import new_account


@pytest.mark.parametrize("game", ["four-throws", "knucklebones"])
def test_every_read_answers_though_a_round_cannot_be_closed(tmp_path, clock, game):
    with live_server(tmp_path, clock) as server:
        hall = server.hall
        ana = account_that_has_played(hall, clock.day)
        party_id = opening.create(hall, ana.player, game, None, None, None).id
        for each in ana, new_account(hall, "Bo"):
            actions.join(hall, each.player, party_id)
        actions.begin_round(hall, ana.player, party_id, 1)
        paths = [
            each.format(id=party_id, round=1) for each in readable_paths() if "parties" in each
        ]
        got = read_on_a_full_disk(server, clock, ana, paths, 1)
    assert {path: each.text for path, each in got.items() if each.status_code != 200} == {}
    assert got[f"/api/v1/parties/{party_id}"].json()["seed"] is None
