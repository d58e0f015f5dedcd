"""The only writer of ratings, each in one commit with its row on the rating board."""

from contextlib import suppress
from datetime import datetime

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.days import DAY, Instant, moment
from dicehall.core.models import View
from dicehall.leaderboards import ranking
from dicehall.leaderboards.views import BoardPage, Standing
from dicehall.ratings.formula import Play, rated
from dicehall.ratings.records import RATING_BOARD, RatedMatch, Rating, Reminder
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.boards import Rescore
from dicehall.store.interface import Change, Erase, StoreUnavailable
from dicehall.store.retries import retried
from dicehall.store.unreadable import Unreadable, readable_pages

LISTED_FOR = 30 * DAY
KEPT_MATCHES = 50
_TOPIC = "listed"
_BATCH = 25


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
    """A blank one lasts a day. Writing even that turns away a finish that was in flight."""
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
        unlist_idle(hall, one_batch=True)
    return ranking.page(hall, RATING_BOARD, limit, cursor)


def after_match(hall: Hall, before: Rating, play: Play) -> tuple[Rating, list[Change]]:
    """The new rating, and the changes that store it, to commit with the match."""
    value = rated(before.value, before.total_weight, play)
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
        weight=before.total_weight + play.weight,
        latest=(*before.latest, noted)[-KEPT_MATCHES:],
        expires_at=None,
    )
    after = after.changed(listed=not after.provisional)
    newly_listed = after.listed and not before.listed
    reminders = _reminder(hall, after) if newly_listed else []
    return after, [*_stored(before, after), *reminders]


def unlisted(hall: Hall, player_id: str) -> list[Change]:
    """For a bar. The rating itself stays, in case the account is readmitted."""
    before = read(hall, player_id)
    return _stored(before, before.changed(listed=False))


def emptied(hall: Hall, player_id: str) -> list[Change]:
    """For a deleted account."""
    before = read(hall, player_id)
    blank = Rating(key=player_id, revision=before.revision, expires_at=hall.now() + DAY)
    return _stored(before, blank)


def unlist_idle(hall: Hall, *, one_batch: bool = False) -> None:
    if not uptime.trusts_clock(hall):
        return
    before = Reminder.first_not_due(hall.now())
    for page in readable_pages(hall.store, Reminder, _TOPIC, size=_BATCH, before=before):
        for reminder in page:
            with suppress(Unreadable):  # It is left for the version that wrote it.
                _look_again(hall, reminder.key)
        if one_batch:
            return


@retried
def _look_again(hall: Hall, key: str) -> None:
    """A reminder is moved only when it falls due, so that no match has to move it."""
    reminder = hall.store.get(Reminder, key)
    if reminder is None:
        return
    rating = read(hall, reminder.subject)
    if not rating.listed:
        hall.store.commit(Erase(reminder))
    elif hall.now() < _idle_from(rating):
        hall.store.commit(Erase(reminder), *_reminder(hall, rating))
    else:
        hall.store.commit(Erase(reminder), *_stored(rating, rating.changed(listed=False)))


def _reminder(hall: Hall, rating: Rating) -> list[Change]:
    reminder = Reminder.of(_TOPIC, _idle_from(rating), rating.key)
    return [] if hall.store.get(Reminder, reminder.key) else [reminder]


def _idle_from(rating: Rating) -> Instant:
    return rating.latest[-1].at + LISTED_FOR


def _score(rating: Rating) -> int | None:
    return round(rating.value) if rating.listed else None


def _stored(before: Rating, after: Rating) -> list[Change]:
    if _score(before) == _score(after):
        return [after]
    return [after, Rescore(RATING_BOARD, after.key, _score(before), _score(after))]
