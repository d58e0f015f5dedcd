"""What a rated match's beginning and end do to its seats' ratings."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from dicehall.accounts.records import Player
from dicehall.core.dice_stream import stream
from dicehall.daily import scorecards
from dicehall.daily.records import Scorecard
from dicehall.games.knucklebones.referee import KnucklebonesMoves
from dicehall.matches.lifecycle import forfeited_by, new_status
from dicehall.matches.records import Match, SeatRating
from dicehall.ratings import ratings
from dicehall.ratings.formula import START, WORST, Play, judge
from dicehall.ratings.records import Rating, Reminder
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase
from dicehall.store.unreadable import Unreadable

IN_PLAY = "rated"
"""The topic of the reminders by which the upkeep finds a rated match that nobody reads."""


def with_ratings(hall: Hall, before: Match | None, after: Match) -> tuple[Match, list[Change]]:
    became = new_status(before, after)
    if not after.rated or became is None:
        return after, []
    reminder = Reminder.of(IN_PLAY, after.created_at, after.key)
    if became == "playing":
        seats = tuple(_at_the_start(hall, after.seats))
        return after.changed(ratings=seats), [reminder] if any(seats) else []
    stored = hall.store.get(Reminder, reminder.key) if any(after.ratings) else None
    changes: list[Change] = [Erase(stored)] if stored else []
    if became == "finished":
        plays = _plays(after)
        ends = [
            _at_the_end(hall, after, seat, plays.get(seat)) for seat in range(len(after.ratings))
        ]
        after = after.changed(ratings=tuple(rating for rating, _ in ends))
        changes += [change for _, seat_changes in ends for change in seat_changes]
    return after, changes


def _at_the_start(hall: Hall, player_ids: Sequence[str]) -> list[SeatRating | None]:
    try:
        values = _values_of_the_rated(hall, player_ids)
    except Unreadable:  # A newer version's record leaves its own player unrated, and no other.
        if len(player_ids) == 1:
            return [None]
        return [_at_the_start(hall, [each])[0] for each in player_ids]
    return [
        SeatRating(before=round(values[each])) if each in values else None for each in player_ids
    ]


def _values_of_the_rated(hall: Hall, player_ids: Sequence[str]) -> dict[str, float]:
    players = hall.store.get_many(Player, player_ids).values()
    accounts = {each.key for each in players if not each.guest}
    cards = hall.store.get_many(Scorecard, accounts).values()
    rated = accounts - {each.key for each in cards if each.withdrawn}
    stored = hall.store.get_many(Rating, rated)
    return {each: stored[each].value if each in stored else START for each in rated}


def _plays(match: Match) -> Mapping[int, Play]:
    assert isinstance(match.moves, KnucklebonesMoves)  # The queue makes no other.
    seats = tuple(seat for seat, rating in enumerate(match.ratings) if rating)
    return _judged(match.seed, match.moves.drops, seats, forfeited_by(match))


@lru_cache(maxsize=32)
def _judged(
    seed: str, drops: tuple[int, ...], seats: tuple[int, ...], forfeiter: int | None
) -> Mapping[int, Play]:
    """Kept, since judging is slow enough to make a retried commit lose its next race too."""
    return judge(stream(bytes.fromhex(seed)), drops, seats, forfeiter)


def _at_the_end(
    hall: Hall, match: Match, seat: int, play: Play | None
) -> tuple[SeatRating | None, list[Change]]:
    at_the_start, player_id = match.ratings[seat], match.seats[seat]
    if at_the_start is None or play is None:
        return None, []
    judged = at_the_start.changed(
        cost=round(play.cost, 1),
        stake=round(play.stake, 1),
        choices=play.choices,
        performance=None if play.performance is None else round(max(WORST, play.performance)),
    )
    rating = _rating_to_change(hall, player_id)
    if rating is None:
        return judged.changed(after=judged.before, change=0), []
    new, changes = ratings.after_match(hall, rating, play)
    shown = round(new.value)
    return judged.changed(after=shown, change=shown - round(rating.value)), changes


def _rating_to_change(hall: Hall, player_id: str) -> Rating | None:
    with suppress(Unreadable):  # Refusing the last drop would cost its player the match, on time.
        # In this order, a bar or a deletion either shows on the scorecard or fails the commit.
        rating = ratings.read(hall, player_id)
        return None if scorecards.read(hall, player_id).withdrawn else rating
    return None
