import pytest

from dicehall.accounts import sending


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
