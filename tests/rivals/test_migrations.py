"""Scores as version 0.2 left them."""

import pytest

from dicehall.core.days import moment
from dicehall.core.ids import new_id
from dicehall.migrating import migrate
from dicehall.rivals.records import KEPT_FOR, Rivalry
from tests.backends import NAMES
from tests.promises.releases import RELEASES, address_of, released
from tests.promises.stores import reopened, saved_records
from tests.promises.test_migration import STORES, Killed, killed_after
from tests.rivals.support import beat, rivals_of, scores_of, stored_keys
from tests.support.people import Person


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_releases_scores_are_listed_although_the_migration_is_killed(name, clock):
    def killed_at_the_scores(migration):
        def of_scores(first, *_):
            return isinstance(first, Rivalry)

        with pytest.raises(Killed), killed_after(1, STORES[name], of_scores):
            migration()

    folder = RELEASES / "0.2" / name
    clock.set(released("0.2", f"{name}/facts")["now"])
    expiries = {body["expires_at"] for its, body in saved_records(folder, name) if its == "rivalry"}
    with reopened(folder, name, clock, killed_at_the_scores) as backend:
        ana, cy = (Person(backend, clock).sign_in(address_of(each)) for each in ("Ana", "Cy"))
        against_bo = {"embedded": (13, 2, 1), "aws": (14, 2, 0)}[name]
        assert sorted(scores_of(ana)) == [("Bo", *against_bo), ("Cy", 0, 0, 1)]
        assert scores_of(cy) == [("Ana", 1, 0, 0)]
        assert {(it["last_played_at"], *it["recent"]) for it in rivals_of(ana)} == {
            (f"{moment(each - KEPT_FOR):%Y-%m-%dT%H:%M:%SZ}",) for each in expiries
        }


def test_they_are_in_the_order_of_play_and_go_on_being_counted(backend, ana, bo, cy):
    hall = backend.hall
    for rival, age in (bo, 200), (cy, 100):
        key = Rivalry.key_for(ana.id, rival.id)
        hall.store.commit(Rivalry(key=key, wins=(2, 2), expires_at=hall.now() + KEPT_FOR - age))
    migrate(hall, pytest.fail)
    assert scores_of(ana) == [("Cy", 2, 0, 2), ("Bo", 2, 0, 2)]
    beat(ana, bo)
    migrate(hall, pytest.fail)
    assert scores_of(ana) == [("Bo", 3, 0, 2), ("Cy", 2, 0, 2)]
    assert (rivals_of(ana)[0]["recent"], len(stored_keys(hall))) == (["won"], 6)


def test_a_score_that_a_deleted_player_left_behind_is_erased(backend, ana):
    backend.hall.store.commit(Rivalry(key=Rivalry.key_for(ana.id, new_id()), expires_at=2**32))
    migrate(backend.hall, pytest.fail)
    assert stored_keys(backend.hall) == []
