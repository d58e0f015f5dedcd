"""The history that the next release will be recorded with."""

import json

import pytest

from tests.promises.snapshot import store_a_history
from tests.promises.stores import reopened
from tests.promises.transcript import changed_answers, read_steps

pytestmark = pytest.mark.slow


@pytest.mark.prove
def test_it_leaves_every_kind_of_record_and_replays_the_same(tmp_path, clock):
    folder = tmp_path / "embedded"
    store_a_history(folder, "embedded")
    facts = json.loads((folder / "facts.json").read_text())
    steps = read_steps(folder / "transcript.jsonl")
    clock.set(facts["now"])
    with reopened(folder, "embedded", clock) as backend:
        assert list(changed_answers(steps, backend, clock, facts["tokens"])) == []
