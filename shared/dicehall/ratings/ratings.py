"""The only writer of ratings, each in one commit with its row on the rating board."""

from contextlib import suppress
from datetime import datetime

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.days import DAY, Instant, moment
from dicehall.core.models import View
from dicehall.games.knucklebones.judging import Play
from dicehall.leaderboards import ranking
from dicehall.leaderboards.ranking import BoardPage, Standing
from dicehall.ratings.formula import rated, weight_of
from dicehall.ratings.records import RATING_BOARD, RatedMatch, Rating
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.jobs import Job, JobKind
from dicehall.store.boards import Rescore
from dicehall.store.interface import Change, StoreUnavailable
from dicehall.store.retries import retried
from dicehall.store.unreadable import Unreadable

LISTED_FOR = 30 * DAY
KEPT_MATCHES = 50


class RatingPoint(View):
    at: datetime
    rating: int


class RatingView(View):
    rating: int
    matches: int
    provisional: bool
    history: list[RatingPoint]
    """The rating after each of the latest matches, oldest first."""
    standing: Standing | None
    """On the rating board."""


def read(hall: Hall, player_id: str) -> Rating:
    """The player's rating, or a blank one. Writing even that turns away a finish in flight."""
    blank = Rating(key=player_id, expires_at=hall.now() + DAY)
    return hall.store.get(Rating, player_id) or blank


def show(hall: Hall, player: Player) -> RatingView:
    require(player, "an account", to="have a rating")
    rating = read(hall, player.key)
    score = _score(rating) if rating.listed and hall.now() < _idle_from(rating) else None
    return RatingView(
        rating=round(rating.value),
        matches=rating.matches,
        provisional=rating.provisional,
        history=[RatingPoint(at=moment(each.at), rating=each.rating) for each in rating.latest],
        standing=ranking.standing_at(hall, RATING_BOARD, player.key, score) if score else None,
    )


def board_page(hall: Hall, limit: int, cursor: str | None) -> BoardPage:
    with suppress(StoreUnavailable, Unreadable):  # The upkeep will do it.
        jobs.run_due(hall, UNLIST_IDLE, most=25)
    return ranking.page(hall, RATING_BOARD, limit, cursor)


def after_match(hall: Hall, before: Rating, play: Play) -> tuple[Rating, list[Change]]:
    """The new rating, and the changes that store it, to commit with the match."""
    weight = before.weight or 0
    value = rated(before.value, weight, play)
    noted = RatedMatch(
        at=hall.now(),
        rating=round(value),
        drops_cost=round(play.drops_cost, 2),
        drops_stake=round(play.drops_stake, 2),
        choices=play.choices,
    )
    after = before.changed(
        value=value,
        matches=before.matches + 1,
        weight=weight + weight_of(play),
        latest=(*before.latest, noted)[-KEPT_MATCHES:],
        expires_at=None,
    )
    after = after.changed(listed=not after.provisional)
    newly_listed = after.listed and not before.listed
    job = UNLIST_IDLE.at(_idle_from(after), after.key)
    planned = [job] if newly_listed and not hall.store.get(Job, job.key) else []
    return after, [*_stored(before, after), *planned]


def unlisted(hall: Hall, player: Player) -> list[Change]:
    """Takes a barred account off the board. Its rating stays, in case it is readmitted."""
    before = read(hall, player.key)
    return _stored(before, before.changed(listed=False))


def emptied(hall: Hall, player: Player) -> list[Change]:
    before = read(hall, player.key)
    blank = Rating(key=player.key, revision=before.revision, expires_at=hall.now() + DAY)
    return _stored(before, blank)


@retried
def _unlist_if_idle(hall: Hall, player_id: str) -> Instant | None:
    """Takes an idle rating off the board. The job moves only here, so that no match has to."""
    rating = read(hall, player_id)
    if rating.listed and hall.now() < _idle_from(rating):
        return _idle_from(rating)
    if rating.listed:
        hall.store.commit(*_stored(rating, rating.changed(listed=False)))
    return None


UNLIST_IDLE = JobKind("unlist-idle", _unlist_if_idle)


def _idle_from(rating: Rating) -> Instant:
    return rating.latest[-1].at + LISTED_FOR


def _score(rating: Rating) -> int | None:
    return round(rating.value) if rating.listed else None


def _stored(before: Rating, after: Rating) -> list[Change]:
    if _score(before) == _score(after):
        return [after]
    return [after, Rescore(RATING_BOARD, after.key, _score(before), _score(after))]
