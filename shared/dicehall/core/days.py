"""UTC days, and the moments at which a ranked day changes state."""

import re
from datetime import UTC, date, datetime, timedelta

Day = date
Instant = int
"""Seconds since the epoch."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

GRACE = 10 * MINUTE
KEPT_DAYS = 35
WEEK_DAYS = 7
_EPOCH = date(1970, 1, 1)


def parse_day(text: str) -> Day:
    # `fromisoformat` alone would also take 20270301 and 2027-W09-1.
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) is None:
        raise ValueError("a day is written YYYY-MM-DD")
    return date.fromisoformat(text)


def written(moment: float) -> str:
    """The moment in words for an operator."""
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"


def day_at(now: Instant) -> Day:
    return _EPOCH + timedelta(days=now // DAY)


def ends_at(day: Day) -> Instant:
    return ((day - _EPOCH).days + 1) * DAY


def closes_at(day: Day) -> Instant:
    """Until when an attempt that was begun before midnight can be finished."""
    return ends_at(day) + GRACE


def forgotten_at(day: Day) -> Instant:
    """When the day's attempts and boards expire."""
    return ends_at(day) + KEPT_DAYS * DAY


def open_days(now: Instant) -> list[Day]:
    """Today, preceded by yesterday during the minutes of grace."""
    return sorted({day_at(now - GRACE), day_at(now)})


def weeks_with(day: Day) -> list[Day]:
    """The days whose seven-day boards count this one."""
    return [day + timedelta(days=ahead) for ahead in range(WEEK_DAYS)]


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


def precise_moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
