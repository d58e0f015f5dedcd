"""Brings ratings to the present format."""

from dicehall.ratings.rated_matches import SETTLE_UNREAD
from dicehall.ratings.ratings import UNLIST_IDLE
from dicehall.ratings.records import Rating
from dicehall.services.hall import Hall
from dicehall.services.migrations import reminders_become
from dicehall.store.migrations import Step


def _weigh(hall: Hall, rating: Rating) -> list[Rating]:
    """Takes each match of version 0.2, which kept no weight, for a usual one."""
    lacks_weight = rating.matches and rating.weight is None
    return [rating.changed(weight=rating.matches)] if lacks_weight else []


STEPS = [
    Step(2, Rating, _weigh),
    reminders_become(SETTLE_UNREAD, "rated", at_once=True),
    reminders_become(UNLIST_IDLE, "listed"),
]
