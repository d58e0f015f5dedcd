import asyncio
import gc
import os
from contextlib import ExitStack
from functools import cache, partial
from importlib import import_module
from types import SimpleNamespace

import pytest
import uvicorn.server
from cryptography.hazmat.primitives import serialization
from hypothesis import HealthCheck, settings

from dicehall.backends.embedded import database, server, store, wiring
from dicehall.cli import main
from dicehall.services.policy import Policy
from tests.backends import NAMES, backend_named
from tests.backends.embedded.backend import open_folder
from tests.support.browser import open_chromium
from tests.support.clock import NOON, Clock
from tests.support.match_writes import only_through_commit_matches
from tests.support.people import Person
from tests.support.push_service import open_push_service

# Whatever the shell has set, no test may find real credentials, an endpoint or a mail server.
for name in [name for name in os.environ if name.startswith(("AWS_", "DICEHALL_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
)

# Checking an RSA key takes 75 ms, and a thousand tests open the same one.
serialization.load_pem_private_key = cache(serialization.load_pem_private_key)

# To stop, uvicorn sleeps twice for a tenth of a second, and hundreds of tests stop one.
uvicorn.server.asyncio = SimpleNamespace(
    **vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 5)}
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(isinstance(each, str) and each == "aws" for each in given):
            item.add_marker("aws")
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


def pytest_collection_finish():
    """The libraries are a million objects, which the collector would go through again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """No test cuts the power, and one that kills a server runs it as a process of its own."""
    connect = database.connect

    def unsynced(path):
        connection = connect(path)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    with pytest.MonkeyPatch.context() as patches:
        for module in database, store:
            patches.setattr(module, "connect", unsynced)
        patches.setattr(os, "fsync", lambda handle: None)
        yield


@pytest.fixture
def clock():
    return Clock(NOON)


@pytest.fixture
def ticking_clock():
    """For a test with a browser or another process, which then keeps the same time."""
    return Clock(NOON, ticking=True)


_playwright = ExitStack()


@cache
def _chromium():
    _playwright.callback(_chromium.cache_clear)
    return _playwright.enter_context(open_chromium())


@pytest.fixture(scope="module")
def shared_chromium():
    """One serves a whole run of files, and none finds another's pages in it."""
    yield _chromium()
    for context in _chromium().contexts:
        context.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright holds the thread's event loop, so it goes before a file that may want it."""
    try:
        return (yield)
    finally:
        stays = nextitem and (
            nextitem.path == item.path or "shared_chromium" in nextitem.fixturenames
        )
        if not stays:
            _playwright.close()


@pytest.fixture(scope="module")
def browser(shared_chromium):
    return shared_chromium


@pytest.fixture
def match_writes():
    with only_through_commit_matches():
        yield


@pytest.fixture
def policy():
    return Policy()


@pytest.fixture
def service(clock):
    """A push service. A hall sends to it only if its policy lists the origin."""
    with open_push_service(clock) as opened:
        yield opened


@pytest.fixture(params=NAMES)
def backend(request, tmp_path, clock, policy, match_writes):
    """A site with an empty store. The test runs once on each back end."""
    with backend_named(request.param).open_backend(tmp_path, clock, policy) as opened:
        yield opened


@pytest.fixture
def hall(tmp_path, clock, match_writes):
    """For calling use cases, on the embedded back end alone."""
    with open_folder(tmp_path, clock) as embedded:
        yield embedded.hall


@pytest.fixture
def person(backend, clock):
    """Makes a visitor to the `backend`, with a browser of their own: `person(ip=…)`."""
    return partial(Person, backend, clock)


@pytest.fixture
def ana(person):
    return person().sign_in("ana@example.com", "Ana")


@pytest.fixture
def bo(person):
    return person().as_guest("Bo")


@pytest.fixture
def dicehall(capsys, monkeypatch, clock):
    """Runs the command on the test's clock, and gives what it printed."""
    for module in server, wiring:
        monkeypatch.setattr(module, "open_embedded", partial(module.open_embedded, clock=clock))

    def run(*arguments):
        main(list(map(str, arguments)))
        return capsys.readouterr().out

    return run


@pytest.fixture
def failure(dicehall):
    """Runs a command that must fail, and gives its one line."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            dicehall(*arguments)
        assert "\n" not in stop.value.code
        return stop.value.code

    return run


@pytest.fixture
def host(request, dicehall, tmp_path, clock, policy, match_writes):
    """One with a data folder, unless the test is marked `on_both_hosts`."""
    hosts = import_module(f"tests.backends.{getattr(request, 'param', 'embedded')}.host")
    with hosts.open_host(dicehall, tmp_path, clock, policy) as host:
        yield host


@pytest.fixture
def cy(person):
    return person().sign_in("cy@example.com", "Cy")


@pytest.fixture
def jump(backend, clock):
    """Restarts the server, which has been up until now, with its clock moved."""
    backend.restart()

    def by(**span):
        clock.advance(**span)
        backend.restart()

    return by


@pytest.fixture
def misuse(dicehall, capsys):
    """Runs a mistaken `dicehall moderate`, and gives its one line, which must name its help."""

    def run(command):
        with pytest.raises(SystemExit, match="2"):
            dicehall("moderate", *command.split())
        (line,) = capsys.readouterr().err.splitlines()
        assert f"`dicehall moderate {command.split()[0]} --help`" in line
        return line

    return run
