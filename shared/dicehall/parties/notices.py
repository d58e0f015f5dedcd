"""Telling a party's open sockets of a commit. docs/dev/network.md gives the rules."""

from dicehall.core.models import View
from dicehall.parties.records import Snapshot
from dicehall.parties.views import PartyView, view_of
from dicehall.services.hall import Hall
from dicehall.services.sockets import Notice, party_topic


class PartyNotice(View):
    party: str
    version: int
    view: PartyView


def announce(hall: Hall, snapshot: Snapshot, *, to_all: bool) -> None:
    """Tells those who watch, or everyone."""
    if hall.sockets is None:
        return
    party_id = snapshot.party.key
    kinds = (False, True) if to_all else (True,)
    listeners = hall.sockets.listeners([party_topic(party_id, watching=each) for each in kinds])
    notices = []
    for listener in listeners:
        view = view_of(snapshot, listener.player_id)
        notice = PartyNotice(party=party_id, version=view.version, view=view)
        notices.append(Notice(listener, notice.model_dump_json()))
    hall.sockets.send(notices)
