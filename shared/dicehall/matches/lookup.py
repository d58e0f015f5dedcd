"""Finding matches for a caller, and expiring those that are overdue."""

import logging
import re

from dicehall.accounts import sessions
from dicehall.accounts.lookup import find_players
from dicehall.accounts.sessions import Visitor
from dicehall.core.errors import bad_cursor, no_such_match
from dicehall.core.ids import ID_PATTERN, is_id
from dicehall.matches import deadlines
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.records import HistoryEntry, Match
from dicehall.matches.showing import view_of
from dicehall.matches.views import MatchList, MatchView
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import CannotWrite
from dicehall.store.retries import retried
from dicehall.store.unreadable import Unreadable, get_readable, readable_group

PAGE = 30

log = logging.getLogger(__name__)


def find_match(hall: Hall, match_id: str, *, to_act_on: bool = False) -> Match:
    well_formed = is_id(match_id)
    match = load_and_settle(hall, match_id, to_act_on=to_act_on) if well_formed else None
    if match is None:
        raise no_such_match()
    return match


@retried
def load_and_settle(hall: Hall, match_id: str, *, to_act_on: bool = False) -> Match | None:
    """Stores an expiry before anyone sees it, or a move in flight could revive a revealed seed."""
    match = hall.store.get(Match, match_id)
    if match is None or uptime.has_surely_expired(hall, match):
        return None
    now = hall.live_play.judged_at(match_id, hall.clock())
    if not deadlines.needs_settling(match, now):
        return match
    after = deadlines.settled(match, uptime.timeline(hall), now, to_act_on=to_act_on)
    if after == match or after.clock_doubted:
        return after
    commit_matches(hall, MatchChange(match, after))
    return hall.store.get(Match, match_id)


def settle_for_list(hall: Hall, match: Match) -> Match | None:
    """Like `load_and_settle`, for a list's match that has just been read. `None` leaves it out."""
    if uptime.has_surely_expired(hall, match):
        return None
    try:
        return (
            load_and_settle(hall, match.key)
            if deadlines.needs_settling(match, hall.clock())
            else match
        )
    except CannotWrite:  # So it is shown as it is stored, with its seed still hidden.
        return match
    except Unreadable as error:
        log.warning("Left out of a list: %s", error)
        return None


def watch(hall: Hall, match_id: str, token: str) -> tuple[MatchView, Visitor | None]:
    """Shows a match to anyone. Pages poll it, so the caller is read together with the seats."""
    match = _to_show(hall, match_id)
    caller_id = sessions.player_id_in(token)
    players, gone = find_players(hall, set(filter(None, {*match.seats, caller_id})))
    caller = players.get(caller_id or "")
    # A caller who was left out as unreadable must not be taken for signed out.
    visitor = sessions.resume(hall, token, caller) if caller else sessions.identify(hall, token)
    return view_of(match, caller_id if visitor else None, players, gone), visitor


def show(hall: Hall, match: Match, player_id: str) -> MatchView:
    return show_all(hall, [match], player_id)[0]


def show_all(hall: Hall, matches: list[Match], player_id: str) -> list[MatchView]:
    players, gone = find_players(hall, {each for match in matches for each in match.seats})
    return [view_of(match, player_id, players, gone) for match in matches]


def my_matches(hall: Hall, player_id: str, cursor: str | None) -> MatchList:
    check_cursor(cursor)
    found = readable_group(
        hall.store, HistoryEntry, player_id, limit=PAGE + 1, before=cursor or None
    )
    ids = [entry.match_id for entry in found[:PAGE]]
    stored = get_readable(hall.store, Match, ids)
    listed = (settle_for_list(hall, stored[each]) for each in ids if each in stored)
    return MatchList(
        matches=show_all(hall, [match for match in listed if match], player_id),
        next=found[PAGE - 1].place if len(found) > PAGE else None,
    )


def check_cursor(cursor: str | None) -> None:
    if cursor and not re.fullmatch(rf"[0-9]{{13}}-{ID_PATTERN}", cursor):
        raise bad_cursor()


def seats_of(hall: Hall, match_id: str) -> tuple[str, ...]:
    match = load_and_settle(hall, match_id) if is_id(match_id) else None
    return match.seats if match else ()


def _to_show(hall: Hall, match_id: str) -> Match:
    try:
        return find_match(hall, match_id)
    except CannotWrite:  # As in `settle_for_list`.
        if match := hall.store.get(Match, match_id):
            return match
        raise
