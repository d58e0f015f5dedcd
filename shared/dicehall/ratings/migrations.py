"""Brings ratings to the present format."""

from dicehall.ratings.rated_matches import SETTLE_UNREAD
from dicehall.ratings.ratings import UNLIST_IDLE
from dicehall.ratings.records import Rating
from dicehall.services.hall import Hall
from dicehall.services.migrations import reminders_become
from dicehall.store.migrations import Step

_USUAL_STAKE_OF_A_CHOICE = 4.3


def _estimate_stakes(hall: Hall, rating: Rating) -> list[Rating]:
    """Takes each match of version 0.2, which kept no stake or weight, for a usual one."""
    latest = tuple(
        each.changed(drops_stake=round(each.choices * _USUAL_STAKE_OF_A_CHOICE, 2))
        if each.drops_stake is None
        else each
        for each in rating.latest
    )
    weight = rating.matches if rating.weight is None else rating.weight
    done = not rating.matches or (latest, weight) == (rating.latest, rating.weight)
    return [] if done else [rating.changed(latest=latest, weight=weight)]


STEPS = [
    Step(2, Rating, _estimate_stakes),
    reminders_become(SETTLE_UNREAD, "rated", at_once=True),
    reminders_become(UNLIST_IDLE, "listed"),
]
