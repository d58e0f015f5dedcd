"""The embedded server on a real port, in a thread of the test's own process."""

import time
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from dicehall.backends.embedded.background import keeping_time
from dicehall.backends.embedded.pages import CLIENT
from dicehall.backends.embedded.server import listen
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.site import Site
from dicehall.services.hall import Hall
from tests.backends.embedded.backend import open_folder
from tests.support.clock import Clock
from tests.support.mail import code_in, read_mailbox
from tests.support.threaded import serving_in_thread


@dataclass
class LiveServer:
    url: str
    port: int
    hall: Hall
    clock: Clock
    data: Path

    @property
    def mail_folder(self):
        return self.data / "mail"

    def last_code(self):
        return code_in(read_mailbox(self.mail_folder)[-1])


@contextmanager
def live_server(data, clock, *, client=CLIENT, port=0, keeps_time=False, **settings):
    """To restart one, leave it, and enter another with the same `data` and `port`.

    Unless it `keeps_time`, as `dicehall serve` does, a test that moves the clock makes no outage.
    """
    settings = Settings(**settings)
    with listen("127.0.0.1", port) as listener, open_folder(data, clock, settings) as embedded:
        port = listener.getsockname()[1]
        notes = keeping_time(embedded) if keeps_time else nullcontext()
        with notes, serving_in_thread(Site(embedded.hall, settings, client), listener):
            yield LiveServer(f"http://127.0.0.1:{port}", port, embedded.hall, clock, data)


@contextmanager
def scratch_server():
    """An empty hall on the real clock, for benchmarks."""
    with TemporaryDirectory() as data, live_server(Path(data), time.time) as server:
        yield server
