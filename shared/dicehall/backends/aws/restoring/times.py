"""A point in time, as an operator types it."""

import re
from datetime import UTC, datetime, timedelta, timezone

from dicehall.core.errors import OperatorError

EXAMPLE = "'2027-03-01 14:30 UTC' or 2027-03-01T15:30+01:00"
_TIME = re.compile(
    r"(\d{4})[-/](\d\d?)[-/](\d\d?)[T, ]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? *"
    r"(?P<half>[AP]M)? *\(?(?P<utc>Z|UTC|GMT)? *"
    r"(?:(?P<sign>[-+\N{MINUS SIGN}])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?)?\)?",
    re.ASCII | re.IGNORECASE,
)


def parse_time(typed: str) -> datetime | None:
    """`None` if it does not look like one. It guesses no zone, and no order of day and month."""
    if not (found := _TIME.fullmatch(" ".join(typed.split()))):
        return None
    if not (found["utc"] or found["sign"]):
        raise OperatorError(f"{typed!r} has no time zone. Write it like {EXAMPLE}.")
    year, month, day, hour, minute, second = (int(each or 0) for each in found.groups()[:6])
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"].upper() == "PM" else 0)
    offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
    try:
        zone = timezone(offset if found["sign"] == "+" else -offset)
        return datetime(year, month, day, hour, minute, second, tzinfo=zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise OperatorError(f"There is no such time as {typed!r}.") from None


def in_utc(moment: datetime) -> str:
    """To the second, and in a form that can be typed back."""
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
