import time
from datetime import UTC, datetime, timedelta

NOON = "2027-03-01T12:00:00"
"""When every test begins, whatever the real time is."""


class Clock:
    """A server's clock that tests can move. It stands still unless `ticking`."""

    def __init__(self, start, *, ticking=False):
        self._elapsed = time.monotonic if ticking else float
        self.set(start)

    def __call__(self):
        return self._base + self._elapsed()

    def set(self, moment):
        """Takes a UTC time such as `2027-03-01T23:59:00`."""
        target = datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp()
        self._base = target - self._elapsed()

    def advance(self, **span):
        self._base += timedelta(**span).total_seconds()

    def stop(self):
        self._base, self._elapsed = self(), float

    @property
    def day(self):
        return datetime.fromtimestamp(self(), UTC).date()

    @property
    def lead(self):
        """How many seconds it is ahead of the real clock."""
        return self() - time.time()

    def python_running(self, statement):
        """The arguments of a Python whose `time.time` runs on from this clock's present."""
        shift = f"real = time.time; lead = {self()} - real(); time.time = lambda *_: real() + lead"
        return ["-c", f"import runpy, time; {shift}; {statement}"]
