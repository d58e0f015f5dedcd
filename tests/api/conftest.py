import pytest

from dicehall.accounts import sending
from dicehall.services.policy import Policy
from tests.backends import NAMES, backend_named
from tests.support.match_writes import only_through_commit_matches


@pytest.fixture
def policy():
    return Policy()


@pytest.fixture(params=NAMES)
def backend(request, tmp_path, clock, policy):
    with backend_named(request.param).open_backend(tmp_path, clock, policy) as opened:
        yield opened


@pytest.fixture
def bo(person):
    return person().as_guest("Bo")


@pytest.fixture(autouse=True)
def match_writes():
    with only_through_commit_matches():
        yield


@pytest.fixture
def brief_discretion(monkeypatch):
    """A discreet answer waits for its mail, in place of a fixed time."""
    answer = sending.DiscreetSending.answer

    def once_sent(self):
        self.job.result()
        return answer(self)

    monkeypatch.setattr(sending, "DISCREET_DELAY", 0)
    monkeypatch.setattr(sending, "LEAST_TIMEOUT", 0)
    monkeypatch.setattr(sending.DiscreetSending, "answer", once_sent)
