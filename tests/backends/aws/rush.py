"""Requests that reach DynamoDB together, in simulated time. moto alone is instant and atomic."""

import heapq
import random
from collections import Counter
from functools import partial
from itertools import count
from threading import Event, Lock
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from dicehall.backends.aws import clients
from dicehall.store import retries
from tests.backends.aws.faults import conflict
from tests.support.races import at_once

CALL_SECONDS = 0.010, 0.030
"""The range of a call's round trip, with the function's own work before it."""
HELD_SECONDS = 0.030
"""How long a transaction keeps other writers from its items."""


class Rush(NamedTuple):
    answers: list
    slowest: float
    """In simulated seconds."""
    refused: Counter
    """Writes that were `stale`, or that met an item `held` by a transaction."""


def rush(backend, *requests):
    """Starts the requests at one instant."""
    time = _SimulatedTime(len(requests))
    table = _SlowTable(time)
    with (
        patch.object(retries, "time", time),
        patch.object(clients, "time", time),
        patch.object(retries, "random", SimpleNamespace(uniform=table.lots.uniform)),
        backend.cloud.intercepted(table.intercept),
    ):
        answers = at_once(*(partial(time.run, each) for each in requests))
    return Rush(answers, time.monotonic(), table.refused)


class _SimulatedTime:
    """Stands still while any request runs, and then jumps to the next sleeper's waking."""

    def __init__(self, running):
        self._now, self._running = 0.0, running
        self._sleepers, self._order, self._lock = [], count(), Lock()

    def monotonic(self):
        return self._now

    def sleep(self, seconds):
        woken = Event()
        with self._lock:
            heapq.heappush(self._sleepers, (self._now + seconds, next(self._order), woken))
        self._stop_running()
        woken.wait()

    def run(self, request):
        try:
            return request()
        finally:
            self._stop_running()

    def _stop_running(self):
        with self._lock:
            self._running -= 1
            if self._running <= 0 and self._sleepers:
                self._now, _, woken = heapq.heappop(self._sleepers)
                self._running += 1
                woken.set()


class _SlowTable:
    def __init__(self, time):
        self.refused, self.lots = Counter(), random.Random(0)
        self._time, self._held, self._revisions = time, set(), {}

    def intercept(self, call, carry_out):
        if call.service != "dynamodb":
            return carry_out(call)
        one_way = self.lots.uniform(*CALL_SECONDS) / 2
        self._time.sleep(one_way)
        reply = self._write(call, carry_out) if call.writes else carry_out(call)
        self._time.sleep(one_way)
        return reply

    def _write(self, call, carry_out):
        writes = {_key(body): body for _, body in call.writes}
        if self._held & writes.keys():
            self.refused["held"] += 1
            return conflict(call, carry_out)
        if len(writes) > 1 and not any(map(self._is_stale, writes.values())):
            self._held |= writes.keys()
            self._time.sleep(HELD_SECONDS)
            self._held -= writes.keys()
        reply = carry_out(call)
        if reply.status == 200:
            self._revisions |= {k: v.get("Item", {}).get("revision") for k, v in writes.items()}
        else:
            self.refused["stale"] += 1
        return reply

    def _is_stale(self, body):
        read = body.get("ExpressionAttributeValues", {}).get(":read")
        return "ConditionExpression" in body and self._revisions.get(_key(body), read) != read


def _key(body):
    item = body.get("Key") or body["Item"]
    return item["pk"]["S"], item["sk"]["S"]
