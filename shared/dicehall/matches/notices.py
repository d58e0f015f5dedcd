"""Telling open sockets of a commit. docs/dev/network.md gives the rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from dicehall.accounts import sessions
from dicehall.accounts.lookup import find_players
from dicehall.accounts.records import Player
from dicehall.core.models import View
from dicehall.matches.records import Match
from dicehall.matches.views import MatchView, view_of
from dicehall.services.hall import Hall
from dicehall.services.notices import tell
from dicehall.services.sockets import Listener, Notice, Sockets, party_topic, topics_of

Changes = Sequence[tuple[Match | None, Match]]


class MatchNotice(View):
    match: str
    version: int
    view: MatchView
    """Spares the page a request."""


def announce(hall: Hall, changes: Changes) -> None:
    tell(hall, lambda sockets: (n for each in changes for n in _notices(hall, sockets, *each)))


def _notices(hall: Hall, sockets: Sockets, before: Match | None, after: Match) -> Iterator[Notice]:
    if before is None and after.party:
        return  # The party tells of them. Twenty of these would use up the time for its notice.
    concerned = _concerned(before, after)
    watchers = [party_topic(after.party, watching=True)] if after.party and after.featured else []
    listeners = sockets.listeners([*topics_of(after.key, concerned), *watchers])
    if not listeners:
        return
    players, gone = find_players(hall, {*concerned, *after.concerned_ids})

    @cache
    def text_for(viewer: str | None) -> str | None:
        view = view_of(after, viewer, players, gone)
        # Even an empty notice would tell an opponent when a hidden throw was made.
        if before and view == view_of(before, viewer, players, gone):
            return None
        return MatchNotice(match=view.id, version=view.version, view=view).model_dump_json()

    for listener in listeners:
        viewer = _viewer(hall, listener, players)
        looks_on = listener.match_id == after.key or not set(watchers).isdisjoint(listener.topics)
        if (viewer or looks_on) and (text := text_for(viewer)):
            yield Notice(listener, text)


def _concerned(before: Match | None, after: Match) -> list[str]:
    """The players, and whoever is or was invited. A new rematch is told by the match before it."""
    if before is None:
        return list(after.player_ids if after.rematch_of else after.concerned_ids)
    return list(dict.fromkeys(filter(None, (*after.concerned_ids, before.invited))))


def _viewer(hall: Hall, listener: Listener, players: Mapping[str, Player]) -> str | None:
    """Whose socket it is now. Asking at each notice spares a sign-out from looking for sockets."""
    player = players.get(listener.player_id or "")
    return player.key if player and sessions.live(hall, player, listener.token_hash) else None
