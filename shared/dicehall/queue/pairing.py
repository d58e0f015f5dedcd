"""Pairing strangers. Every pairing rewrites the queue and both players, so none can cross another.

A read may see one half of a pairing without the other. So any answer but `matched` follows a commit
that the pairing would have made fail: of the player's place in the queue, or of their own record.
A match against the computer rewrites its player, and the queue only if they had the place in it.
"""

import math
import secrets
from typing import Literal, NamedTuple

from dicehall.accounts.access import require
from dicehall.accounts.domains import is_outsider
from dicehall.accounts.records import Player
from dicehall.core.days import MINUTE
from dicehall.core.errors import Refusal, signed_out
from dicehall.core.models import View
from dicehall.games.knucklebones.referee import KnucklebonesMoves
from dicehall.matches import lifecycle
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.limits import match_limits
from dicehall.matches.lookup import opponent_is_gone
from dicehall.matches.one_rated_match import Engagements, beginning, engagements_of
from dicehall.matches.records import COMPUTER, Match, MoveSeconds
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import RateWindow
from dicehall.store.record import Record
from dicehall.store.retries import LostRaces, retried
from dicehall.store.unreadable import Unreadable

POOL = "knucklebones"
MOVE_SECONDS: MoveSeconds = 30
PLACE_LASTS = 15
WAIT_AFTER_ABANDONING = MINUTE
RACES_RUN = 8


class Queue(Record):
    """Who waits. Whoever comes next is paired at once, so it is at most one player."""

    collection = "queue"

    player_id: str | None = None
    until: float = 0


class Entrant(NamedTuple):
    engagements: Engagements
    spent: list[RateWindow]
    """What a pairing would spend of their rate limit."""


class QueueView(View):
    status: Literal["waiting", "matched", "left"]
    match: str | None


def enter(hall: Hall, player_id: str) -> QueueView:
    """Pairs the player, or has them wait. One who loses every race of a rush is `waiting` too."""
    try:
        return retried(_enter, tries=RACES_RUN)(hall, player_id)
    except LostRaces:
        return QueueView(status="waiting", match=None)


def play_now(hall: Hall, player_id: str) -> QueueView:
    """Pairs the player with whoever waits, or else with the computer, as after losing a rush."""
    try:
        return retried(_play_now, tries=RACES_RUN)(hall, player_id, look_for_others=True)
    except LostRaces:
        return retried(_play_now)(hall, player_id, look_for_others=False)


@retried
def leave(hall: Hall, player_id: str) -> QueueView:
    queue, mine = _read_queue(hall), _read_player(hall, player_id)
    if queue.player_id == player_id:
        hall.store.commit(queue.changed(player_id=None))
    elif not mine.in_play:
        hall.store.commit(mine.player)
    return _matched(mine.in_play) if mine.in_play else QueueView(status="left", match=None)


def _enter(hall: Hall, player_id: str) -> QueueView:
    queue, mine = _read_queue(hall), _read_player(hall, player_id)
    if mine.in_play:
        return _matched(mine.in_play)
    entrant = _admit(hall, mine)
    if other := _waiting_for(hall, queue, player_id):
        return _begin(hall, queue, entrant, other)
    place = queue.changed(player_id=player_id, until=hall.clock() + PLACE_LASTS)
    hall.store.commit(place, *([] if queue.player_id == player_id else [mine.player]))
    return QueueView(status="waiting", match=None)


def _play_now(hall: Hall, player_id: str, *, look_for_others: bool) -> QueueView:
    queue, mine = _read_queue(hall), _read_player(hall, player_id)
    if mine.in_play:
        return _matched(mine.in_play)
    entrant = _admit(hall, mine)
    if look_for_others and (other := _waiting_for(hall, queue, player_id)):
        return _begin(hall, queue, entrant, other)
    return _begin(hall, queue, entrant)


def _begin(hall: Hall, queue: Queue, *entrants: Entrant) -> QueueView:
    """Seats them by lot, and the computer in any seat that is left."""
    ids = [each.engagements.player.key for each in entrants]
    seats = [*ids, COMPUTER][:2]
    first, second = seats if secrets.randbelow(2) else reversed(seats)
    match = _paired(first, second, hall.clock())
    players, withdrawn = beginning([each.engagements for each in entrants], match, hall.now())
    vacated = [queue.changed(player_id=None)] if queue.player_id in ids else []
    spent = [window for each in entrants for window in each.spent]
    commit_matches(hall, MatchChange(None, match), *withdrawn, also=[*vacated, *players, *spent])
    return _matched(match)


def _matched(match: Match) -> QueueView:
    return QueueView(status="matched", match=match.key)


def _read_queue(hall: Hall) -> Queue:
    return hall.store.get(Queue, POOL) or Queue(key=POOL)


def _read_player(hall: Hall, player_id: str) -> Engagements:
    player = hall.store.get(Player, player_id)
    if player is None or not player.sessions:  # A guest who has signed in has none.
        raise signed_out()
    return engagements_of(hall, player)


def _admit(hall: Hall, engagements: Engagements) -> Entrant:
    """Refuses one who may not be paired."""
    player = engagements.player
    if is_outsider(hall.policy, player):
        raise signed_out()
    if hall.policy.email_domains:
        require(player, "an account", to="join this hall's queue")
    require(player, "a name", to="join the queue")
    for match in engagements.matches:
        wait = math.ceil(match.deadline + WAIT_AFTER_ABANDONING - hall.clock())
        by_a_fast_clock = wait > 2 * WAIT_AFTER_ABANDONING
        if wait > 0 and not by_a_fast_clock and _abandoned_by(hall, match, player):
            detail = f"You left your last match before it began. Try again in {wait} s."
            raise Refusal("slow_down", detail, retry_after=wait)
    return Entrant(engagements, rate_limits.spend(hall, match_limits(player.key)))


def _abandoned_by(hall: Hall, match: Match, player: Player) -> bool:
    """Whether the player left the match before it began, and its other player is still there."""
    seat = lifecycle.forfeited_by(match)
    if len(match.seats) < 2 or not match.expired or seat is None or match.seats[seat] != player.key:
        return False
    return not opponent_is_gone(hall, match, player.key)


def _waiting_for(hall: Hall, queue: Queue, player_id: str) -> Entrant | None:
    """Whoever waits, unless they have since left, signed in, or begun another match."""
    lasts = queue.until - hall.clock()
    if queue.player_id in (None, player_id) or not 0 < lasts <= 2 * PLACE_LASTS:
        return None
    try:
        other = _read_player(hall, str(queue.player_id))
        return None if other.in_play else _admit(hall, other)
    except (Refusal, Unreadable):
        return None


def _paired(first_id: str, second_id: str, now: float) -> Match:
    moves = KnucklebonesMoves(best_of=1)
    match = lifecycle.opened(
        "live", moves, first_id, now, move_seconds=MOVE_SECONDS, origin="queue"
    )
    return lifecycle.joined(match, second_id, now)
