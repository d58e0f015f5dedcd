"""Brings ratings to the present format."""

from dicehall.ratings.rated_matches import SETTLE_UNREAD
from dicehall.ratings.ratings import UNLIST_IDLE
from dicehall.ratings.records import RatedMatch, Rating
from dicehall.services.hall import Hall
from dicehall.services.migrations import reminders_become
from dicehall.store.migrations import Step

_USUAL_STAKE_OF_A_CHOICE = 4.3


def _estimate_stakes(hall: Hall, rating: Rating) -> list[Rating]:
    """Takes each match of version 0.2, which kept no stake or weight, for a usual one."""
    lacks_weight = rating.matches and rating.weight is None
    if not (lacks_weight or any(each.drops_stake is None for each in rating.latest)):
        return []
    weight = rating.matches if lacks_weight else rating.weight
    return [rating.changed(latest=tuple(map(_with_stake, rating.latest)), weight=weight)]


def _with_stake(match: RatedMatch) -> RatedMatch:
    usual = {"drops_stake": round(match.choices * _USUAL_STAKE_OF_A_CHOICE, 2)}
    return match.model_copy(update=usual) if match.drops_stake is None else match


STEPS = [
    Step(2, Rating, _estimate_stakes),
    reminders_become(SETTLE_UNREAD, "rated", at_once=True),
    reminders_become(UNLIST_IDLE, "listed"),
]
