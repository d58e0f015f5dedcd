from itertools import pairwise
from random import Random

from dicehall.games.knucklebones.computer import choose_column
from dicehall.games.knucklebones.oracle import chances
from dicehall.games.knucklebones.rules import Game, drop


def positions(count):
    lots, game = Random(1), Game(0)
    for _ in range(count):
        die = lots.randint(1, 6)
        yield game, die, (options := chances(game, die))
        game = drop(game, die, lots.choice(list(options)))
        game = Game(0) if game.over else game


def test_the_higher_the_rating_the_less_it_gives_away():
    played = list(positions(500))

    def given_away(rating):
        lots = Random(1)
        return sum(
            max(options.values()) - options[choose_column(game, die, rating, lots)]
            for game, die, options in played
        )

    costs = [given_away(rating) for rating in (1000, 1240, 1500, 1735, 1875, 2000)]
    assert all(weaker > stronger > 0 for weaker, stronger in pairwise(costs))
    assert costs[0] > 10 * costs[-1]
