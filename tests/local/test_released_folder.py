"""A data folder as version 0.1 left it at noon on 2027-03-01. Every later version must open it.

Ana played the ranked daily on two days and Cy is in mid-attempt. Ana and the guest Bo finished a
Four Throws challenge, and are three drops into Knucklebones. Di played, then deleted their account.
Its keys were made for this fixture alone.
"""

import json
import shutil
from pathlib import Path

import pytest

from dicehall.play.hall import Policy
from tests.backends.embedded import open_backend
from tests.support.compatibility import losses
from tests.support.people import Person, ok, refused

FIXTURE = Path(__file__).parents[1] / "fixtures/folder-v1"
RELEASED = json.loads((FIXTURE / "answers.json").read_text())


@pytest.fixture
def visitor(tmp_path, clock):
    shutil.copytree(FIXTURE / "data", tmp_path / "data")
    with open_backend(tmp_path, clock, Policy()) as backend:

        def holding_the_cookie_of(name=None):
            person = Person(backend, clock)
            if name:
                person.http.cookies["__Host-dicehall"] = RELEASED["tokens"][name]
            return person

        yield holding_the_cookie_of


def test_it_gives_the_answers_that_it_gave_then(visitor):
    for name, answers in RELEASED["answers"].items():
        for path, answer in answers.items():
            assert list(losses(answer, ok(visitor(name).get(path)), path)) == []


def test_play_carries_on_from_it(visitor):
    ok(visitor().post("/auth/session", RELEASED["code"]))
    assert visitor().sign_in("ANA@example.com").id == RELEASED["answers"]["Ana"]["/me"]["id"]
    refused(visitor("Cy").rename("ana"), 409, "nickname_taken")
    refused(visitor().sign_in("di@example.com", "Di").start(), 409, "finished")
    ok(visitor("Cy").throw([[0]], bank=True))
    assert ok(visitor().get("/boards/week/2027-03-01"))["players"] == 2
    knucklebones = RELEASED["answers"]["Bo"]["/me/matches"]["matches"][0]
    ok(visitor("Bo").move(knucklebones["id"], drops=[0, 1, 2, 0]))
