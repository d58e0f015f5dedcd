"""Pairing strangers. Every pairing rewrites the queue and both players, so none can cross another.

Each request reads the queue before the player: it then sees a pairing in one or the other, or its
own commit fails.
"""

import math
import secrets

from dicehall.play import allowances
from dicehall.play.domains import is_outsider
from dicehall.play.hall import Hall
from dicehall.play.matches import lifecycle
from dicehall.play.matches.commit import MatchChange, commit_matches
from dicehall.play.matches.lookup import current
from dicehall.play.matches.players import find_players
from dicehall.play.refusal import Refusal, signed_out
from dicehall.play.retry import retried
from dicehall.play.views import QueueView
from dicehall.rules.days import MINUTE
from dicehall.storage.accounts import Allowance, Player
from dicehall.storage.matches import KnucklebonesMoves, Match, MoveSeconds
from dicehall.storage.online import Queue
from dicehall.storage.unreadable import Unreadable

__all__ = ["enter", "leave"]

POOL = "knucklebones"
MOVE_SECONDS: MoveSeconds = 30
PLACE_LASTS = 15
WAIT_AFTER_ABANDONING = MINUTE


@retried
def enter(hall: Hall, player_id: str) -> QueueView:
    queue, player = _read_queue(hall), _read_player(hall, player_id)
    latest = _latest_matches(hall, player)
    if in_play := _in_play(latest):
        return in_play
    spent = _admit(hall, player, latest)
    waiting = _waiting_for(hall, queue, player)
    if waiting is None:
        hall.store.commit(queue.changed(player_id=player.key, until=hall.clock() + PLACE_LASTS))
        return QueueView(status="waiting", match=None)

    other, also_spent = waiting
    pair = [player, other] if secrets.randbelow(2) else [other, player]
    match = _paired(pair[0].key, pair[1].key, hall.clock())
    seated = [each.changed(queue_matches=(match.key,)) for each in pair]
    also = [queue.changed(player_id=None), *seated, *spent, *also_spent]
    commit_matches(hall, MatchChange(None, match), also=also)
    return QueueView(status="matched", match=match.key)


@retried
def leave(hall: Hall, player_id: str) -> QueueView:
    queue, player = _read_queue(hall), _read_player(hall, player_id)
    if queue.player_id == player.key:
        hall.store.commit(queue.changed(player_id=None))
    return _in_play(_latest_matches(hall, player)) or QueueView(status="left", match=None)


def _read_queue(hall: Hall) -> Queue:
    return hall.store.get(Queue, POOL) or Queue(key=POOL)


def _read_player(hall: Hall, player_id: str) -> Player:
    player = hall.store.get(Player, player_id)
    if player is None or not player.sessions:  # A guest who has signed in has none.
        raise signed_out()
    return player


def _latest_matches(hall: Hall, player: Player) -> list[Match]:
    return [match for each in player.queue_matches if (match := current(hall, each))]


def _in_play(matches: list[Match]) -> QueueView | None:
    match = next(filter(lifecycle.is_open, matches), None)
    return QueueView(status="matched", match=match.key) if match else None


def _admit(hall: Hall, player: Player, latest: list[Match]) -> list[Allowance]:
    """What a pairing would spend of the player's allowance. Refuses one who may not be paired."""
    if is_outsider(hall.policy, player):
        raise signed_out()
    if player.guest and hall.policy.email_domains:
        raise Refusal("account_needed", "This hall's queue is for its accounts. Sign in first.")
    if player.name_in_matches is None:
        raise Refusal("nickname_needed", "Choose a nickname first, for your opponent to see.")
    for match in latest:
        wait = math.ceil(match.deadline + WAIT_AFTER_ABANDONING - hall.clock())
        if wait > 0 and _abandoned_by(hall, match, player):
            detail = f"You left your last match before it began. Try again in {wait} s."
            raise Refusal("slow_down", detail, retry_after=wait)
    return allowances.spend(hall, allowances.match_limits(player.key))


def _abandoned_by(hall: Hall, match: Match, player: Player) -> bool:
    """Leaving an opponent who has erased themselves abandons nobody."""
    seat = lifecycle.forfeited_by(match)
    if not match.expired or seat is None or match.seats[seat] != player.key:
        return False
    _, gone = find_players(hall, {match.seats[1 - seat]})
    return not gone


def _waiting_for(hall: Hall, queue: Queue, player: Player) -> tuple[Player, list[Allowance]] | None:
    """Whoever waits, unless they have since left, signed in, or begun another match."""
    if not queue.player_id or queue.player_id == player.key or hall.clock() >= queue.until:
        return None
    try:
        other = _read_player(hall, queue.player_id)
        latest = _latest_matches(hall, other)
        return None if _in_play(latest) else (other, _admit(hall, other, latest))
    except (Refusal, Unreadable):
        return None


def _paired(first_id: str, second_id: str, now: float) -> Match:
    moves = KnucklebonesMoves(best_of=1)
    match = lifecycle.opened("live", moves, first_id, now, move_seconds=MOVE_SECONDS)
    return lifecycle.joined(match.changed(rated=True), second_id, now)
