"""How long a request has waited for its notices, so that many commits wait no longer than one."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar

_waited: ContextVar[float | None] = ContextVar("waited", default=None)


@contextmanager
def shared_deadline() -> Iterator[None]:
    """Makes all the waits within it count toward one limit. Elsewhere each has its own."""
    token = _waited.set(0)
    try:
        yield
    finally:
        _waited.reset(token)


def wait_for(work: Future[None], limit: float) -> None:
    waited, began = _waited.get(), time.monotonic()
    wait([work], max(0, limit - (waited or 0)))
    if waited is not None:
        _waited.set(waited + time.monotonic() - began)
