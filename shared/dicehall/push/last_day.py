"""Warns whoever is to move in a challenge that under a day is left.

Each challenge has one job, which follows its deadline, so a move stores nothing for it. That is
so even if nobody is subscribed, since they may be by then.
"""

from dicehall.core.days import DAY, Instant
from dicehall.matches import lifecycle
from dicehall.matches.limits import CHALLENGE_TIME
from dicehall.matches.records import Match
from dicehall.push.news import News, turn_of
from dicehall.push.outbox import pushes_of
from dicehall.services.hall import Hall
from dicehall.services.jobs import Job, JobKind
from dicehall.services.rate_limits import RateLimit
from dicehall.store.interface import Change
from dicehall.store.retries import retried

WARNED = "last-day:"
"""Begins the key of the rate limit that notes a warning."""


def with_warning(hall: Hall, before: Match | None, after: Match) -> tuple[Match, list[Change]]:
    begins = after.kind == "challenge" and lifecycle.new_status(before, after) == "playing"
    return after, [job_for(after)] if begins else []


def job_for(match: Match) -> Job:
    return WARN.at(match.deadline - DAY, match.key)


def is_under_way(match: Match, now: float) -> bool:
    playing = lifecycle.status_of(match) == "playing" and not lifecycle.overdue(match, now)
    return match.kind == "challenge" and playing


@retried
def warn(hall: Hall, match_id: str) -> Instant | None:
    match, now = hall.store.get(Match, match_id), hall.now()
    if match is None or not is_under_way(match, now):
        return None
    if now < match.deadline - DAY:
        return match.deadline - DAY
    for seat in match.referee.to_move:
        news = News("last-day", seat, turn_of(match))
        once = RateLimit(f"{WARNED}{match_id}:{seat}", 1, DAY, "warnings")  # A job may run twice.
        if changes := pushes_of(hall, news, match, once):
            hall.store.commit(*changes)
    # A move would give the match its full time again, and no warning can be due sooner than this.
    return now + CHALLENGE_TIME - DAY if match.game.takes_turns else None


WARN = JobKind("last-day", warn)
