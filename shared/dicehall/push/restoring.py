"""Keeps a guest's subscription from coming back, and a push from being sent again.

An account's subscription ends with its sign-ins anyway.
"""

from dicehall.accounts.records import Player
from dicehall.push import last_day, outbox, subscriptions
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import RateWindow
from dicehall.services.restoring import CarryStep, Salvage
from dicehall.store.interface import Erase


def end_again(hall: Hall, former: Salvage, later: Player) -> int:
    """Ends what the guest has since turned off, or lost to the next person at that browser."""
    guest = hall.store.get(Player, later.key) if later.guest else None
    kept = {each.push.endpoint for each in later.sessions if each.push}
    held = [each.push for each in guest.sessions if each.push] if guest else []
    ended = [each for each in held if each.endpoint not in kept]
    for each in ended:
        subscriptions.end(hall, later.key, each)
    return len(ended)


def carry_warning(hall: Hall, former: Salvage, later: RateWindow) -> int:
    """The backup still has the job that gave it."""
    own = hall.store.get(RateWindow, later.key)
    if not later.alive(hall.now()) or (own and own.alive(hall.now())):
        return 0
    hall.store.commit(later.changed(revision=own.revision if own else None))
    return 1


def finish(hall: Hall) -> None:
    """Drops the pushes that were waiting, which have since been sent or overtaken."""
    for job in jobs.waiting(hall, outbox.PUSH):
        hall.store.commit(Erase(job))


STEPS = [
    CarryStep("ends of guests' notifications", Player, end_again),
    CarryStep("warnings given", RateWindow, carry_warning, lambda _: (last_day.WARNED,)),
]
