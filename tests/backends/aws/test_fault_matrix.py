"""Every fault, at every AWS call of every step. `make test` takes a sample."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations

import pytest

from dicehall.queue import pairing
from dicehall.services.policy import Policy
from tests.backends.aws import steps
from tests.backends.aws.backend import open_backend
from tests.backends.aws.cloud import faithfully
from tests.backends.aws.faults import (
    FAULTS,
    at_call,
    conflict,
    half_visible,
    short_pages,
    timeout_after,
)
from tests.backends.aws.steps import stored
from tests.support.clock import Clock
from tests.support.features import from_each_feature
from tests.support.online import enter

STEPS = [step for each in (steps, *from_each_feature("fault_steps")) for step in each.STEPS]
every_step = pytest.mark.parametrize("step", STEPS)


def run(step, intercept, around=faithfully):
    """Plays the step as a client does, and gives the status and calls of the first sending."""
    clock = Clock("2027-03-01T12:00:00")
    with open_backend(None, clock, Policy()) as backend, backend.cloud.intercepted(around):
        scene, answers = step(backend, clock), []
        send = next(scene)
        with backend.cloud.intercepted(intercept):
            calls = backend.cloud.calls_of(lambda: answers.append(send()))
        if answers[0].status_code == 503:
            answers.append(send())
        assert answers[-1].status_code < 500, answers[-1].text
        with pytest.raises(StopIteration):
            scene.send(answers[-1])
    return answers[0].status_code, calls


@cache
def calls_of(step):
    return run(step, faithfully)[1]


def strike(step, position, fault, lasting):
    with _noting(f"{fault.__name__} at call {position}, {lasting=}"):
        status, calls = run(step, at_call(position, fault, lasting=lasting))
        assert len(calls) > position
        assert lasting or status < 300, "A passing fault should not reach the player."


@contextmanager
def _noting(note):
    try:
        yield
    except AssertionError as failure:
        failure.add_note(note)
        raise


@every_step
@pytest.mark.parametrize("lasting", [False, True], ids=["passing", "lasting"])
def test_a_write_whose_answer_is_lost_counts_once(step, lasting):
    for position, call in enumerate(calls_of(step)):
        if call.writes:
            strike(step, position, timeout_after, lasting)
            if call.operation != "BatchWriteItem":  # That only prepares the first commit.
                return
    pytest.fail("The step commits nothing.")


@every_step
def test_a_fault_late_in_a_step_is_survived(step):
    turn = STEPS.index(step)
    strike(step, len(calls_of(step)) - 1, FAULTS[turn % len(FAULTS)], lasting=turn % 2 == 1)


@every_step
def test_short_pages_change_nothing(step):
    status, _ = run(step, short_pages, around=short_pages)
    assert status < 300


@pytest.mark.prove
@every_step
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("lasting", [False, True], ids=["passing", "lasting"])
def test_a_fault_at_any_call_is_survived(step, fault, lasting):
    for position, call in enumerate(calls_of(step)):
        if call.writes or fault is not conflict:
            strike(step, position, fault, lasting)


PAIRING = "queue", "player", "match"


@pytest.mark.parametrize("hidden", [*combinations(PAIRING, 1), *combinations(PAIRING, 2)], ids=str)
@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_half_of_a_pairing_gives_the_same_answer_as_the_whole(backend, ana, person, hidden, method):
    bo, answers = person().as_guest("Bo"), []
    use_case = {"POST": pairing.enter, "DELETE": pairing.leave}[method]
    enter(ana)

    def look():
        answers.append(use_case(backend.hall, ana.id).model_dump())

    with backend.cloud.intercepted(half_visible(backend.cloud, hidden, look)):
        paired = enter(bo)
    assert (paired["status"], answers) == ("matched", [paired])
    assert enter(person().as_guest("Cy"))["status"] == "waiting"
    assert len(stored(backend, "match")) == 1
