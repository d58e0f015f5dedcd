"""When the server was away, and whether its clock can be believed.

The server notes that it is up and can save. A gap in the notes is an outage, and one of over two
days may instead be a wrong clock. docs/guide/hosting.md says what follows from each.
"""

import logging
from typing import NamedTuple

from dicehall.core.days import DAY, Instant, written
from dicehall.services.hall import Hall
from dicehall.store.record import Record, Value
from dicehall.store.retries import retried

KEY = "server"
LONGEST_GAP = 2 * DAY
DOUBTED_FOR = DAY
OUTAGES_KEPT = 50

log = logging.getLogger(__name__)


class Outage(Value):
    began: float
    """The last note before it."""
    ended: float


class Uptime(Record):
    """The server's notes of when it was up. A hall has one, once its server has run."""

    collection = "uptime"

    noted_at: float
    due_at: float
    """If no other note is made by then, the server has been away since this one."""
    outages: tuple[Outage, ...] = ()
    """Oldest first."""
    jumped_from: float | None = None
    """While the clock is doubted, the last note before it jumped."""
    ran_since_jump: float = 0


class Timeline(NamedTuple):
    """What the notes say at one moment."""

    outages: tuple[Outage, ...] = ()
    away_since: float | None = None
    """The last note, if the next is overdue."""
    jumped_from: float | None = None
    """The last note before the jump, if the clock is doubted."""


def timeline(hall: Hall) -> Timeline:
    return timeline_at(hall.store.get(Uptime, KEY), hall.clock())


def timeline_at(uptime: Uptime | None, now: float) -> Timeline:
    """Ignores what is dated in the future, so an outage that "ended" there is still going on."""
    if uptime is None:
        return Timeline()
    away_since = uptime.noted_at if now > uptime.due_at else None
    away_since = next((each.began for each in uptime.outages if _spans(each, now)), away_since)
    trusted = away_since if uptime.jumped_from is None else uptime.jumped_from
    return Timeline(
        outages=tuple(each for each in uptime.outages if each.ended <= now),
        away_since=away_since,
        jumped_from=trusted if trusted is not None and now - trusted > LONGEST_GAP else None,
    )


def trusts_clock(hall: Hall) -> bool:
    return timeline(hall).jumped_from is None


def trusted_now(hall: Hall) -> Instant:
    """The latest moment that has surely come. Whatever time does for good must go by this."""
    jumped_from = timeline(hall).jumped_from
    return hall.now() if jumped_from is None else int(jumped_from)


def has_surely_expired(hall: Hall, record: Record) -> bool:
    return not (record.alive(hall.now()) or record.alive(trusted_now(hall)))


@retried
def note(hall: Hall, *, next_within: float, returning: bool = False) -> None:
    """Notes that the server is up. For one that is `returning`, however short a gap counts."""
    last, now = hall.store.get(Uptime, KEY), hall.clock()
    noted = Uptime(key=KEY, noted_at=now, due_at=now) if last is None else last
    if last and returning:
        noted = last.changed(due_at=last.noted_at)
    hall.store.commit(_followed(noted, now, returning).changed(due_at=now + next_within))
    if (days := (now - noted.noted_at) / DAY) > LONGEST_GAP / DAY:
        log.warning(
            "The clock says %s, %d days after the server was last up. If that is wrong, put it "
            "right. If it is right, run `dicehall clock confirm`, or wait a day.",
            written(now),
            days,
        )


@retried
def confirm_clock(hall: Hall) -> None:
    """Takes the host's word that the clock is right, and so that its jump was an outage."""
    last, now = hall.store.get(Uptime, KEY), hall.clock()
    if last and timeline_at(last, now).jumped_from is not None:
        noted = _followed(last, now, returning=True)
        hall.store.commit(noted.changed(jumped_from=None, ran_since_jump=0))


def _followed(last: Uptime, now: float, returning: bool) -> Uptime:
    outages, away_since, jumped_from = timeline_at(last, now)
    if away_since is not None:
        outages = _with_outage(outages, Outage(began=away_since, ended=now))
    gap = max(0, now - last.noted_at)
    ran = 0 if gap > LONGEST_GAP else last.ran_since_jump + (0 if returning else gap)
    if jumped_from is None or ran >= DOUBTED_FOR:
        jumped_from, ran = None, 0
    return last.changed(noted_at=now, outages=outages, jumped_from=jumped_from, ran_since_jump=ran)


def _with_outage(outages: tuple[Outage, ...], latest: Outage) -> tuple[Outage, ...]:
    if len(outages) < OUTAGES_KEPT:
        return (*outages, latest)
    # Joining the oldest two, unlike forgetting one, can cost nobody a match.
    return (outages[0].changed(ended=outages[1].ended), *outages[2:], latest)


def _spans(outage: Outage, now: float) -> bool:
    return outage.began <= now < outage.ended
