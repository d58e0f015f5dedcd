"""A club's weeks, Monday to Sunday in UTC."""

from datetime import timedelta

from dicehall.core.days import GRACE, WEEK_DAYS, Day, Instant, closes_at, day_at

WEEK = timedelta(days=WEEK_DAYS)


def monday_of(day: Day) -> Day:
    return day - timedelta(days=day.weekday())


def days_of(monday: Day) -> list[Day]:
    return [monday + timedelta(days=ahead) for ahead in range(WEEK_DAYS)]


def mondays(first: Day, end: Day) -> list[Day]:
    """The Mondays from `first` up to `end`, which is left out."""
    return [first + ahead * WEEK for ahead in range((end - first) // WEEK)]


def week_closes_at(monday: Day) -> Instant:
    return closes_at(days_of(monday)[-1])


def oldest_open_week(now: Instant) -> Day:
    """This week, or the last during its Sunday's minutes of grace."""
    return monday_of(day_at(now - GRACE))
