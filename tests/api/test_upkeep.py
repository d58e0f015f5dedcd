import pytest

from dicehall.accounts.records import Chore
from dicehall.services import jobs
from tests.support.newer import raw, rewrite


@pytest.fixture
def done(monkeypatch):
    """Registers the kind `greet`, which crashes for the player `bad`, and lists whom it greeted."""
    greeted = []

    def greet(hall, chore):
        if chore.player_id == "bad":
            raise LookupError("no such player")
        greeted.append(chore.player_id)

    monkeypatch.setitem(jobs.KINDS, "greet", greet)
    monkeypatch.setattr(jobs, "BATCH", 2)
    return greeted


def test_a_chore_that_crashes_holds_up_no_other_and_is_kept(backend, done):
    store = backend.hall.store
    for place, player_id in enumerate(["a", "bad", "b", "bad", "bad"]):
        store.commit(Chore(key=f"later/{place}", kind="greet", player_id=player_id))
    with pytest.raises(LookupError):
        backend.upkeep()
    assert done == ["b", "a"]
    assert [each.player_id for each in store.group(Chore, "later", limit=9)] == ["bad"] * 3


def test_a_chore_that_crashes_does_not_fail_the_request_that_planned_it(backend, done):
    chore = jobs.plan("greet", "bad")
    backend.hall.store.commit(chore)
    jobs.try_now(backend.hall, chore)
    assert backend.hall.store.get(Chore, chore.key)


def test_the_first_release_is_shown_its_own_two_kinds_and_no_other(backend, done):
    store = backend.hall.store
    store.commit(
        jobs.plan("clear-boards", "a"),
        jobs.plan("hand-over", "b", heir_id="c"),
        jobs.plan("greet", "d"),
    )
    as_it_reads_them = {
        (each.player_id, each.heir_id) for each in store.group(Chore, "due", limit=9)
    }
    assert as_it_reads_them == {("a", None), ("b", "c")}
    backend.upkeep()
    assert (done, store.group(Chore, "due", limit=9)) == (["d"], [])


@pytest.mark.parametrize("news", [{"kind": "crown"}, {"format": 2}], ids=str)
def test_a_newer_versions_chore_is_left_for_it(backend, done, news):
    store = backend.hall.store
    store.commit(*(Chore(key=f"later/{each}", kind="greet", player_id=each) for each in "ab"))
    stored = rewrite(store, Chore, "later/b", lambda body: body.update(news))
    backend.upkeep()
    assert (done, raw(store, Chore, "later/b")) == (["a"], stored)
