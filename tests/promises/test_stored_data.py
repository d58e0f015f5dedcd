"""Each release's data folder and table, as `history.py` describes them."""

import json

import pytest

from dicehall.accounts.records import Player
from dicehall.services import uptime
from tests.backends import NAMES
from tests.promises.releases import RELEASES, VERSIONS, address_of, released
from tests.promises.stores import record_kinds, reopened, saved_records
from tests.promises.transcript import changed_answers, read_steps
from tests.support.compatibility import losses
from tests.support.jobs import kinds_waiting
from tests.support.people import ok, refused

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("version", VERSIONS),
    pytest.mark.parametrize("name", NAMES),
]


@pytest.fixture
def folder(version, name):
    return RELEASES / version / name


@pytest.fixture
def facts(version, name):
    return released(version, f"{name}/facts")


@pytest.fixture
def backend(folder, name, facts, clock):
    clock.set(facts["now"])
    with reopened(folder, name, clock) as opened:
        yield opened


def test_every_record_opens_whole(backend, folder, name):
    kinds = record_kinds()
    for collection, then in saved_records(folder, name):
        if collection in ("chore", "reminder", "pin-check"):  # Two became jobs, and one lapses.
            continue
        now = json.loads(backend.hall.store.get(kinds[collection], then["key"]).encode())
        if collection in ("scorecard", "puzzle-card"):  # A club's member keeps them for good.
            now.setdefault("expires_at", then.get("expires_at"))
        assert list(losses(then, now, collection)) == []


def test_it_answers_and_plays_on_as_the_release_did(backend, folder, facts, clock):
    steps = read_steps(folder / "transcript.jsonl")
    assert list(changed_answers(steps, backend, clock, facts["tokens"])) == []
    assert not {"clear-boards", "hand-over"} & set(kinds_waiting(backend.hall))

    clock.advance(days=31)
    uptime.confirm_clock(backend.hall)
    backend.upkeep()
    backend.run_prompt_jobs()
    waiting = [json.loads(each.body) for page in backend.hall.store.scan("job") for each in page]
    assert [job for job in waiting if job["due_at"] < clock()] == []


def test_its_people_sign_in_again_and_play_on_a_new_day(backend, person, clock):
    refused(person().sign_in(address_of("Flo"), "Flo").start(), 409, "finished")
    clock.advance(days=1)
    ana, eve = (person().sign_in(address_of(name).upper()) for name in ("Ana", "Eve"))
    week = f"/boards/week/{clock.day}/me"
    before = ok(ana.get(week))["score"]
    score = ana.finish()["score"]
    assert ok(ana.get(week))["score"] == before + score
    eve.finish()
    refused(eve.get(week), 404, "not_found")


def test_a_changed_answer_is_noticed(backend, folder, facts, clock):
    store = backend.hall.store
    steps = read_steps(folder / "transcript.jsonl")
    first = next(step for step in steps if step["path"] == "/daily/overview")
    store.commit(store.get(Player, first["answer"]["player"]["id"]).changed(nickname="Anna"))
    [report] = changed_answers([first], backend, clock, facts["tokens"])
    assert report.endswith("nickname was 'Ana', and is 'Anna'")
