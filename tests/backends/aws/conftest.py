import pytest

from dicehall.backends.aws import clients, wiring
from dicehall.services.policy import Policy
from dicehall.store import retries
from tests.backends.aws.backend import open_backend


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """The number of tries then depends on no clock."""
    monkeypatch.setattr(clients, "FIRST_PAUSE", 0)
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0)
    monkeypatch.setattr(clients, "RETRY_TIMEOUT", float("inf"))


@pytest.fixture
def backend(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(wiring, "time", clock)  # For the hall that `dicehall moderate` makes.
    with open_backend(tmp_path, clock, Policy()) as opened:
        yield opened
