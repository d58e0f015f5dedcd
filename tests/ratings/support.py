"""Ratings for tests."""

from dicehall.games.knucklebones.judging import Play
from dicehall.ratings import ratings


def give_rating(hall, player_id, value, *, matches, cost=1.0):
    """As if that many usual matches, of ten choices at that cost, had left this rating."""
    rating = ratings.read(hall, player_id)
    for _ in range(matches - 1):
        rating, _ = ratings.after_match(hall, rating, Play(10 * cost, 50, 10))
    before = rating.changed(value=value, weight=matches, listed=False)
    nothing_at_stake = Play(choices=10)
    hall.store.commit(*ratings.after_match(hall, before, nothing_at_stake)[1])
