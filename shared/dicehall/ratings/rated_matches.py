"""What a rated match's beginning and end do to its seats' ratings."""

from collections.abc import Mapping
from contextlib import suppress

from dicehall.accounts.records import Player
from dicehall.core.days import Instant
from dicehall.games.knucklebones.judging import Play, judge_once
from dicehall.games.knucklebones.referee import KnucklebonesMoves
from dicehall.matches.lifecycle import forfeited_by, is_open, new_status
from dicehall.matches.lookup import load_and_settle
from dicehall.matches.records import Match, SeatRating
from dicehall.ratings import ratings
from dicehall.ratings.formula import WORST, performance_of
from dicehall.ratings.records import Rating
from dicehall.services.hall import Hall
from dicehall.services.jobs import AT_ONCE, JobKind
from dicehall.store.interface import Change
from dicehall.store.unreadable import Unreadable


def with_ratings(hall: Hall, before: Match | None, after: Match) -> tuple[Match, list[Change]]:
    became = new_status(before, after) if after.origin == "queue" else None
    if became == "playing":
        starts = {each: _at_the_start(hall, each) for each in after.player_ids}
        seats = tuple(map(starts.get, after.seats))
        job = SETTLE_UNREAD.at(AT_ONCE, after.key)
        return after.changed(ratings=seats), [job] if any(seats) else []
    if became != "finished":
        return after, []
    plays = _plays(after)
    ends = [_at_the_end(hall, after, seat, plays.get(seat)) for seat in range(len(after.ratings))]
    changes = [change for _, seat_changes in ends for change in seat_changes]
    return after.changed(ratings=tuple(rating for rating, _ in ends)), changes


def _settle_unread(hall: Hall, match_id: str) -> Instant | None:
    """Ends a rated match whose players have both gone away. It looks until the match is over."""
    match = load_and_settle(hall, match_id)
    return AT_ONCE if match and (is_open(match) or match.clock_doubted) else None


SETTLE_UNREAD = JobKind("settle-rated", _settle_unread, most_per_run=5000)


def _at_the_start(hall: Hall, player_id: str) -> SeatRating | None:
    rating = _rating_that_counts(hall, player_id)
    return SeatRating(before=round(rating.value)) if rating else None


def _plays(match: Match) -> Mapping[int, Play]:
    assert isinstance(match.moves, KnucklebonesMoves)  # The queue makes no other.
    seats = tuple(seat for seat, rating in enumerate(match.ratings) if rating)
    return judge_once(bytes.fromhex(match.seed), match.moves.drops, seats, forfeited_by(match))


def _at_the_end(
    hall: Hall, match: Match, seat: int, play: Play | None
) -> tuple[SeatRating | None, list[Change]]:
    at_the_start, player_id = match.ratings[seat], match.seats[seat]
    if at_the_start is None or play is None:
        return None, []
    performance = performance_of(play)
    judged = at_the_start.changed(
        cost=round(play.cost, 1),
        stake=round(play.stake, 1),
        choices=play.choices,
        performance=None if performance is None else round(max(WORST, performance)),
    )
    rating = _rating_that_counts(hall, player_id)
    if rating is None:
        return judged.changed(after=judged.before, change=0), []
    new, changes = ratings.after_match(hall, rating, play)
    shown = round(new.value)
    return judged.changed(after=shown, change=shown - round(rating.value)), changes


def _rating_that_counts(hall: Hall, player_id: str) -> Rating | None:
    with suppress(Unreadable):  # Refusing a drop would cost its player the match, on time.
        # In this order, a bar or a deletion either shows on the player or fails the commit.
        rating = ratings.read(hall, player_id)
        player = hall.store.get(Player, player_id)
        return rating if player and not player.guest and not player.barred else None
    return None
