"""Keeps a guest's subscription from coming back, and a push from being sent again.

An account's subscription ends with its sign-ins anyway.
"""

from dicehall.accounts.records import Player
from dicehall.push import last_day, outbox, subscriptions
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.jobs import Job
from dicehall.services.rate_limits import RateWindow
from dicehall.services.restoring import CarryStep, Salvage
from dicehall.store.interface import Erase
from dicehall.store.migrations import FORMAT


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


def begin(hall: Hall) -> None:
    """Drops the backup's waiting pushes, since they may have been sent."""
    for job in jobs.waiting(hall, outbox.PUSH):
        hall.store.commit(Erase(job))


def carry_push(hall: Hall, former: Salvage, waiting: Job) -> int:
    """Keeps one that still waits. Like any other, it is sent only if its news is true."""
    if hall.store.format().number < FORMAT:  # Its release sends none.
        return 0
    hall.store.commit(waiting.changed(revision=None))
    return 1


STEPS = [
    CarryStep("ends of guests' notifications", Player, end_again),
    CarryStep("warnings given", RateWindow, carry_warning, lambda _: (last_day.WARNED,)),
    CarryStep("waiting pushes", Job, carry_push, lambda _: (f"{outbox.PUSH.name}/",)),
]
