"""The server's notes of when it was up."""

from dicehall.store.record import Record, Value


class Outage(Value):
    began: float
    """The last note before it."""
    ended: float


class Uptime(Record):
    """A hall has one, once its server has run."""

    collection = "uptime"

    noted_at: float
    due_at: float
    """If no other note is made by then, the server has been away since this one."""
    outages: tuple[Outage, ...] = ()
    """Oldest first."""
    jumped_from: float | None = None
    """While the clock is doubted, the last note before it jumped."""
    ran_since_jump: float = 0
