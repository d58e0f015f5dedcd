"""Brings into a restored hall what must not be undone, from the store that it replaces.

Nothing else may write to either meanwhile. It is safe to repeat.
"""

from collections.abc import Callable
from typing import NamedTuple

from dicehall.play import uptime
from dicehall.play.hall import Hall
from dicehall.play.restoring import dice, people
from dicehall.play.restoring.archive import Archive, Salvage
from dicehall.rules.days import Instant, open_days
from dicehall.storage.accounts import Mailbox, Player
from dicehall.storage.clubs import Club
from dicehall.storage.daily import Attempt, Deal, Scorecard
from dicehall.storage.deletions import Deletion
from dicehall.storage.matches import Match
from dicehall.storage.store import R
from dicehall.storage.unreadable import Unreadable
from dicehall.storage.uptime import Uptime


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
        carry("ends of matches", Match, dice.expire_if_moved_on),
        carry("removals from clubs", Club, people.carry_removals),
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
