"""Brings into a restored hall what must not be undone, from the store that it replaces.

Nothing else may write to either meanwhile. It is safe to repeat.
"""

from collections.abc import Callable
from typing import NamedTuple

from dicehall.accounts import restoring as people
from dicehall.accounts.records import Mailbox, Player
from dicehall.clubs.records import Club
from dicehall.clubs.restoring import carry_removals
from dicehall.core.days import Instant, open_days
from dicehall.daily import restoring as dice
from dicehall.daily.records import Attempt, Deal, Scorecard
from dicehall.matches.records import Match
from dicehall.matches.restoring import expire_if_moved_on
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.uptime import Uptime
from dicehall.store.archive import Archive, Salvage
from dicehall.store.deletions import Deletion
from dicehall.store.interface import R
from dicehall.store.unreadable import Unreadable


class Carried(NamedTuple):
    what: str
    number: int
    whole: bool
    """If not, some could not be read."""


def carry_over(hall: Hall, former: Archive) -> list[Carried]:
    def carry(
        what: str,
        kind: type[R],
        step: Callable[[Hall, Salvage, R], int],
        prefixes: tuple[str, ...] = ("",),
    ) -> Carried:
        salvage, number, whole = Salvage(former), 0, True
        for record in salvage.every(kind, prefixes):
            try:
                number += step(hall, salvage, record)
            except Unreadable:  # The backup's own record.
                whole = False
        return Carried(what, number, whole and salvage.whole)

    trusted = _carry_trust_in_the_clock(hall, Salvage(former))
    days = tuple({str(day) for each in (trusted, hall.now()) for day in open_days(each)})
    # Attempts come before deletions, which then note that the mailbox has had its attempt.
    return [
        carry("deals", Deal, dice.carry_deal),
        carry("ranked attempts", Attempt, dice.carry_attempt, days),
        carry("ends of matches", Match, expire_if_moved_on),
        carry("removals from clubs", Club, carry_removals),
        _together(
            carry("deletions", Deletion, people.carry_deletion),
            carry("deletions", Scorecard, people.carry_older_deletion),
        ),
        carry("bars", Mailbox, people.carry_bar),
        carry("guests' sign-outs", Player, people.carry_sign_out),
    ]


def _carry_trust_in_the_clock(hall: Hall, former: Salvage) -> Instant:
    """A backup's age is no jump if the hall has run since. Gives the last time that it trusted."""
    notes = former.get(Uptime, uptime.KEY)
    jumped_from = uptime.timeline_at(notes, hall.clock()).jumped_from
    if notes and jumped_from is None:
        uptime.confirm_clock(hall)
    return uptime.trusted_now(hall) if jumped_from is None else int(jumped_from)


def _together(one: Carried, other: Carried) -> Carried:
    return Carried(one.what, one.number + other.number, one.whole and other.whole)
