"""What parties leave behind in a hall that has removed the feature."""

from dataclasses import replace

from dicehall.accounts import deletion
from dicehall.accounts.records import Player
from dicehall.matches import actions
from dicehall.parties.feature import FEATURE
from tests.backends import on_aws_in_prove
from tests.parties.knucklebones.support import Tournament


@on_aws_in_prove
def test_a_partys_match_is_played_to_its_end_and_its_player_deleted(backend, ana, bo):
    party = Tournament([ana, bo])
    [table] = party.begin()
    features = [each for each in backend.hall.features if each is not FEATURE]
    assert len(features) < len(backend.hall.features)
    hall = replace(backend.hall, features=features)
    ended = actions.resign(hall, hall.store.get(Player, table.seats[0].id), table.id)
    assert (ended.status, ended.winner) == ("finished", 1)
    deletion.delete(hall, bo.id)
    assert {each["nickname"] for each in ana.match(table.id)["seats"]} == {"Ana", None}
