import pytest

from tests.engines.window import Window, probed_client
from tests.support.engines import ENGINES
from tests.support.live import live_server


@pytest.fixture
def server(tmp_path, ticking_clock):
    client = probed_client(tmp_path / "client", ticking_clock)
    with live_server(tmp_path / "data", ticking_clock, client=client) as running:
        yield running


@pytest.fixture(params=ENGINES)
def window(request, tmp_path, server):
    """An empty browser. An uncaught error or a CSP violation in it fails the test."""
    with ENGINES[request.param](tmp_path / "home") as driver:
        driver.command_executor.client_config.timeout = 90  # A silent driver fails, not hangs.
        driver.set_window_size(500, 860)  # Firefox goes no narrower.
        window = Window(driver, server.url, tmp_path)
        yield window
        window.photograph("last")
        assert window.errors() == []
