"""A rating from what a player did with what was at stake. See docs/guide/online.md."""

from dicehall.games.knucklebones.judging import Play

START = 1500
WORST, PERFECT = 1000, 2000
_SETTLED_MATCHES, _SETTLED_WEIGHT = 10, 5
_USUAL_STAKE = 50
_MOST_WEIGHT = 2
UNFORGIVEN_COST = 10
"""So much counts however little was at stake, or cutting a match short would erase a slip."""
_MEMORY = 25
"""From this much weight on, a usual match moves a rating by this share of the way."""


def performance_of(play: Play) -> float | None:
    """The rating that this game alone is worth. A slip may put it below `WORST`."""
    if not play.stake:
        return None
    counted = min(play.cost, max(play.stake, UNFORGIVEN_COST))
    return PERFECT - (PERFECT - WORST) * counted / play.stake


def weight_of(play: Play) -> float:
    return min(_MOST_WEIGHT, play.stake / _USUAL_STAKE)


def rated(rating: float, earlier_weight: float, play: Play) -> float:
    """The rating after this match. Who won plays no part, except that a forfeit never gains."""
    performance, weight = performance_of(play), weight_of(play)
    if performance is None:
        return rating
    share = weight / min(earlier_weight + weight + 1, _MEMORY)
    after = max(WORST, rating + (performance - rating) * share)
    return after if play.forfeit is None else min(rating, after)


def is_provisional(matches: int, weight: float) -> bool:
    return matches < _SETTLED_MATCHES or weight < _SETTLED_WEIGHT
