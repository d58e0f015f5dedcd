"""Ways to play a ranked daily, honest and not. Each turns the day's 16 dice into holds."""

from functools import cache, partial
from itertools import islice

from dicehall.core.dice_stream import stream
from dicehall.games.four_throws.best_play import HOLDS, cost_of, kept_by, worth
from dicehall.games.four_throws.rules import MAX_HOLDS, replay, score

cost = cache(cost_of)


def dice_of(seed):
    return tuple(islice(stream(seed), 16))


def blindly(choose, dice, lots):
    """`choose` sees only the roll in hand. It gives a hold, or None to bank."""
    holds = []
    for left in range(MAX_HOLDS, 0, -1):
        hold = choose(replay(iter(dice), holds)[-1], left, lots)
        if hold is None:
            break
        holds.append(hold)
    return tuple(holds)


@cache
def _ranked_choices(roll, left):
    costs = {None: worth(roll, left) - score(roll)} | {h: cost(h, roll, left) for h in HOLDS}
    return sorted(costs, key=costs.get)


def _best(roll, left, lots):
    return _ranked_choices(roll, left)[0]


def _near_best(roll, left, lots):
    return lots.choice(_ranked_choices(roll, left)[:3])


def _slipping(roll, left, lots):
    return (_any if lots.random() < 0.25 else _best)(roll, left, lots)


def _keeping_matches(roll, left, lots):
    face = max(roll, key=lambda each: (roll.count(each), each))
    return None if score(roll) >= 30 else tuple(at for at in range(4) if roll[at] == face)[:3]


def _any(roll, left, lots):
    return None if score(roll) >= 33 else lots.choice(HOLDS)


HONEST = {
    "perfect": partial(blindly, _best),
    "one of the three best choices": partial(blindly, _near_best),
    "a random hold one time in four": partial(blindly, _slipping),
    "always keeps matching dice": partial(blindly, _keeping_matches),
    "careless: random holds, and banks from 33": partial(blindly, _any),
}
perfect = HONEST["perfect"]


def best_line(penalty, dice, lots=None):
    """Of the lines with the day's best score, the one whose holds have the least penalty."""

    @cache
    def best_from(roll, used, left):
        """Where a die lies changes no later score, so rolls and holds are in ascending order."""
        best = (score(roll), 0, ())
        for kept, hold in _distinct_holds(roll) if left else ():
            end = used + 4 - len(kept)
            points, merit, rest = best_from(tuple(sorted(kept + dice[used:end])), end, left - 1)
            best = max(best, (points, merit - penalty(hold, roll, left), (kept, *rest)))
        return best

    holds = []
    for kept in best_from(tuple(sorted(dice[:4])), 4, MAX_HOLDS)[2]:
        roll = replay(iter(dice), holds)[-1]
        holds.append(next(hold for hold in HOLDS if kept_by(hold, roll) == kept))
    return tuple(holds)


@cache
def _distinct_holds(roll):
    return list({kept_by(hold, roll): hold for hold in HOLDS}.items())


SCOUTS = {
    "the shortest best line": partial(best_line, lambda hold, roll, left: 1),
    "the best line that looks most natural": partial(best_line, cost),
}
scout = SCOUTS["the shortest best line"]
