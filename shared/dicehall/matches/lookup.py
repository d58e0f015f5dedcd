"""Finding matches for a caller, and expiring those that are overdue."""

from collections.abc import Iterable
from contextlib import suppress

from dicehall.accounts import sessions, visitors
from dicehall.accounts.hooks import Seated, acquainted
from dicehall.accounts.lookup import find_players
from dicehall.accounts.records import Player
from dicehall.accounts.sessions import Visitor
from dicehall.core.errors import no_such_match, no_such_player
from dicehall.core.ids import is_id
from dicehall.matches import lifecycle
from dicehall.matches.commit import MATCHES_AT_ONCE, MatchChange, commit_matches
from dicehall.matches.records import Match
from dicehall.matches.timeouts_and_outages import needs_settling, settled
from dicehall.matches.views import MatchView, view_of
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import CannotWrite
from dicehall.store.retries import retried


def find_match(hall: Hall, match_id: str, *, to_act_on: bool = False) -> Match:
    match = load_and_settle(hall, match_id, to_act_on=to_act_on)
    if match is None:
        raise no_such_match()
    return match


@retried
def load_and_settle(hall: Hall, match_id: str, *, to_act_on: bool = False) -> Match | None:
    """Reads a match, and first stores any expiry, or a late move could revive a revealed seed."""
    match = hall.store.get(Match, match_id) if is_id(match_id) else None
    if match is None or uptime.has_surely_expired(hall, match):
        return None
    now = _judged_at(hall, match)
    if not needs_settling(match, now):
        return match
    after = settled(match, uptime.timeline(hall), now, to_act_on=to_act_on)
    if after == match or after.clock_doubted:
        return after
    commit_matches(hall, MatchChange(match, after))
    return hall.store.get(Match, match_id)


def settle_some(hall: Hall, matches: Iterable[Match]) -> bool:
    """Settles as many of the overdue ones as fit a commit, and says whether any changed."""
    due = [(each, now) for each in matches if needs_settling(each, now := _judged_at(hall, each))]
    if not due:
        return False
    timeline, changes = uptime.timeline(hall), list[MatchChange]()
    for match, now in due:
        after = settled(match, timeline, now, to_act_on=False)
        # Two results of one player's would both write their records, which a commit may not.
        apart = all(set(match.seats).isdisjoint(each.after.seats) for each in changes)
        if after != match and not after.clock_doubted and apart:
            changes.append(MatchChange(match, after))
    if changes:
        commit_matches(hall, *changes[:MATCHES_AT_ONCE])
    return bool(changes)


def _judged_at(hall: Hall, match: Match) -> float:
    return hall.live_play.judged_at(match.key, hall.clock())


def find_to_show(hall: Hall, match_id: str) -> Match | None:
    """Like `load_and_settle`. On a full disk it gives the match as stored, with no seed shown."""
    try:
        return load_and_settle(hall, match_id)
    except CannotWrite:
        return hall.store.get(Match, match_id)


def seats_of(hall: Hall, match_id: str) -> list[Seated]:
    match = load_and_settle(hall, match_id)
    return [Seated(each) for each in match.player_ids] if match else []


def opponent_is_gone(hall: Hall, match: Match, player_id: str) -> bool:
    _, gone = find_players(hall, set(match.player_ids) - {player_id})
    return bool(gone)


def find_acquaintance(hall: Hall, player: Player, other_id: str) -> Player:
    """A rival or a club-mate of the player's, who is still there."""
    other = hall.store.get(Player, other_id) if is_id(other_id) and other_id != player.key else None
    if other and other.alive(hall.now()) and any(acquainted.answers(hall, player, other)):
        return other
    raise no_such_player()


@retried
def watch(hall: Hall, match_id: str, token: str) -> tuple[MatchView, Visitor | None]:
    """Shows a match to anyone. Pages poll it, so the caller is read together with the seats."""
    match = find_to_show(hall, match_id)
    if match is None:
        raise no_such_match()
    caller_id = sessions.player_id_in(token)
    players, gone = find_players(hall, set(filter(None, {*match.concerned_ids, caller_id})))
    caller = players.get(caller_id or "")
    # A caller who was left out as unreadable must not be taken for signed out.
    visitor = visitors.resume(hall, token, caller) if caller else visitors.identify(hall, token)
    viewer = caller_id if visitor else None
    noted = lifecycle.looked_at(match, lifecycle.seat_of(match, viewer))
    if noted != match:
        with suppress(CannotWrite):
            commit_matches(hall, MatchChange(match, noted))
    return view_of(match, viewer, players, gone), visitor


def show(hall: Hall, match: Match, player_id: str) -> MatchView:
    return show_all(hall, [match], player_id)[0]


def show_all(hall: Hall, matches: list[Match], player_id: str) -> list[MatchView]:
    players, gone = find_players(hall, {each for match in matches for each in match.concerned_ids})
    return [view_of(match, player_id, players, gone) for match in matches]
