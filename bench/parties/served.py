"""`dicehall serve` in a process of its own, as a back end for the tests' people."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from tests.parties.support import guests
from tests.support.people import Person
from tests.support.process import serving
from tests.support.sockets import LiveSocket

Untyped = Any
"""What comes from the tests' helpers."""


class Served:
    """It has the default settings, and everyone comes from one address."""

    def __init__(self, process: Untyped, opened: ExitStack) -> None:
        self.process, self._opened = process, opened
        self.visitor = partial(Person, self, None)

    def guests(self, number: int) -> list[Untyped]:
        return list(guests(self.visitor, number))

    def client(self, ip: str) -> httpx.Client:
        http = httpx.Client(base_url=self.process.url, trust_env=False, timeout=60)
        return self._opened.enter_context(http)

    def socket(self, ip: str, address: str, headers: dict[str, str]) -> Untyped:
        socket = LiveSocket(httpx.URL(self.process.url).port, address, headers)
        return self._opened.enter_context(closing(socket))


@contextmanager
def served() -> Iterator[Served]:
    with TemporaryDirectory(dir=".") as path, serving(path) as process, ExitStack() as opened:
        yield Served(process, opened)
