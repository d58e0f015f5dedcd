"""Telling open sockets of a commit. docs/dev/network.md gives the rules."""

from collections.abc import Iterator, Mapping, Sequence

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
Views = dict[str | None, MatchView]
"""Of one match, by viewer."""


class MatchNotice(View):
    match: str
    version: int
    view: MatchView
    """Spares the page a request."""


def announce(hall: Hall, changes: Changes) -> list[Views]:
    """Gives the views that it has made of each match, so that an answer need not make one again."""
    made: list[Views] = [{} for _ in changes]

    def compose(sockets: Sockets) -> Iterator[Notice]:
        for (before, after), views in zip(changes, made, strict=True):
            yield from _notices(hall, sockets, before, after, views)

    tell(hall, compose)
    return made


def _notices(
    hall: Hall, sockets: Sockets, before: Match | None, after: Match, views: Views
) -> Iterator[Notice]:
    if before is None and after.party:
        return  # The party tells of them. Twenty of these would use up the time for its notice.
    concerned = _concerned(before, after)
    watchers = [party_topic(after.party, watching=True)] if after.party and after.featured else []
    listeners = sockets.listeners([*topics_of(after.key, concerned), *watchers])
    if not listeners:
        return
    players, gone = find_players(hall, {*concerned, *after.concerned_ids})
    in_plain_view = before and after.game.takes_turns and before.moves != after.moves

    def text_for(viewer: str | None) -> str | None:
        view = views[viewer] = view_of(after, viewer, players, gone)
        # Even an empty notice would tell an opponent when a hidden throw was made.
        if before and not in_plain_view and view == view_of(before, viewer, players, gone):
            return None
        return MatchNotice(match=view.id, version=view.version, view=view).model_dump_json()

    texts: dict[str | None, str | None] = {}
    for listener in listeners:
        viewer = _viewer(hall, listener, players)
        looks_on = listener.match_id == after.key or not set(watchers).isdisjoint(listener.topics)
        if not (viewer or looks_on):
            continue
        if viewer not in texts:
            texts[viewer] = text_for(viewer)
        if text := texts[viewer]:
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
