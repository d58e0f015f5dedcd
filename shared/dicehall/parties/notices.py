"""Telling a party's open sockets of a commit. docs/dev/network.md gives the rules."""

import json
from collections.abc import Iterator
from functools import partial

from dicehall.parties.records import Snapshot
from dicehall.parties.views import view_of
from dicehall.services.hall import Hall
from dicehall.services.notices import tell
from dicehall.services.sockets import Notice, Sockets, party_topic

EXTRA_WAIT_FOR_ALL = 1.5
"""Seconds. A phone that misses a round's start loses its turn, and on AWS the request may have
forty sockets to reach from a cold start, after waiting for its matches' notices."""


def announce(hall: Hall, snapshot: Snapshot, *, to_all: bool) -> None:
    """Tells those who watch, or everyone."""
    tell(hall, partial(_notices, snapshot, to_all), extra_wait=EXTRA_WAIT_FOR_ALL if to_all else 0)


def _notices(snapshot: Snapshot, to_all: bool, sockets: Sockets) -> Iterator[Notice]:
    party, kinds = snapshot.party, (False, True) if to_all else (True,)
    listeners = sockets.listeners([party_topic(party.key, watching=each) for each in kinds])
    if not listeners:
        return
    # Views differ in two fields alone, so the rest is serialised once, and those are added.
    common = view_of(snapshot, None).model_dump_json(exclude={"host", "you"})
    opening = f'{{"party":"{party.key}","version":{snapshot.version},"view":{common[:-1]},'
    for listener in listeners:
        viewer = listener.player_id
        own = json.dumps({"host": party.is_hosted_by(viewer), "you": party.seat_of(viewer)})
        yield Notice(listener, f"{opening}{own[1:]}}}")
