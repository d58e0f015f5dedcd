"""What becomes of a match whose time has run out. Time that the server was away costs nobody."""

from dicehall.core.days import MINUTE
from dicehall.matches import lifecycle
from dicehall.matches.records import Match
from dicehall.services.uptime import LONGEST_GAP, Outage, Timeline

LATEST_RETURN = 5 * MINUTE
"""Past a turn's deadline. Any later, and its player cannot be expected to be there still."""


def needs_settling(match: Match, now: float) -> bool:
    return lifecycle.overdue(match, now) or _set_by_a_fast_clock(match, now)


def settled(match: Match, timeline: Timeline, now: float, *, to_act_on: bool) -> Match:
    """The match as it stands at `now`. It is the same whenever that is worked out."""
    if _set_by_a_fast_clock(match, now):
        return lifecycle.turn_given_back(match, now)
    while lifecycle.overdue(match, now):
        if _overdue_by_the_jump(match, timeline):
            return match.changed(expired=True, clock_doubted=True)
        if outage := next((each for each in timeline.outages if _overlaps(each, match)), None):
            match = _after(outage, match)
        elif _was_running_at(timeline.away_since, match):
            # The return will settle it. Nobody may first revive it against one who has long gone.
            too_late = to_act_on and _too_late(now, match)
            return match.changed(expired=True) if too_late else match
        else:
            return lifecycle.out_of_time(match)
    return match


def _set_by_a_fast_clock(match: Match, now: float) -> bool:
    """Whether the deadline is from a clock since put back, and leaves the mover all day."""
    ends_at = match.move_deadline or 0
    return ends_at > now + LATEST_RETURN and lifecycle.is_open(match)


def _overdue_by_the_jump(match: Match, timeline: Timeline) -> bool:
    before = timeline.jumped_from
    if before is None or match.created_at > before + LONGEST_GAP:
        return False
    return not lifecycle.overdue(match, before)


def _was_running_at(moment: float | None, match: Match) -> bool:
    clocked = match.move_deadline is not None
    return clocked and moment is not None and not lifecycle.overdue(match, moment)


def _overlaps(outage: Outage, match: Match) -> bool:
    return _was_running_at(outage.began, match) and outage.ended > (match.turn_began_at or 0)


def _after(outage: Outage, match: Match) -> Match:
    if _too_late(outage.ended, match):
        return match.changed(expired=True)
    return lifecycle.turn_given_back(match, outage.ended)


def _too_late(returned_at: float, match: Match) -> bool:
    return returned_at > (match.move_deadline or 0) + LATEST_RETURN
