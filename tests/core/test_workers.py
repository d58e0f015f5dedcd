from functools import partial
from queue import SimpleQueue
from threading import Barrier, Event, Thread, current_thread
from unittest.mock import patch

import pytest

from dicehall.core.workers import Workers

PATIENCE = 30


def test_work_runs_side_by_side_up_to_the_limit_and_the_rest_waits_for_those_threads():
    workers, together, threads = Workers("test", 3), Barrier(3), SimpleQueue()

    def work():
        together.wait(PATIENCE)
        threads.put(current_thread())

    for _ in range(30):
        workers.start(work)
    assert len({threads.get(timeout=PATIENCE) for _ in range(30)}) == 3


def test_waiting_work_keeps_its_order():
    workers, freed, done = Workers("test", 1), Event(), SimpleQueue()
    workers.start(freed.wait)
    for number in range(5):
        workers.start(partial(done.put, number))
    freed.set()
    assert [done.get(timeout=PATIENCE) for _ in range(5)] == [0, 1, 2, 3, 4]


def test_a_thread_that_the_system_refuses_takes_no_place():
    workers, done = Workers("test", 1), Event()
    with patch.object(Thread, "start", side_effect=RuntimeError), pytest.raises(RuntimeError):
        workers.start(done.set)
    workers.start(done.set)
    assert done.wait(PATIENCE)
