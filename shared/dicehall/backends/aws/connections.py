"""The open sockets, kept in the table because no function outlives its request."""

from collections.abc import Sequence

from dicehall.core.days import HOUR, MINUTE, Instant
from dicehall.services.sockets import Listener
from dicehall.store.interface import Erase, Store
from dicehall.store.record import Record
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable, readable_group

LONGEST_LIFE = 2 * HOUR + MINUTE
"""API Gateway has closed it by then, whether or not it said so."""
MOST_ON_A_TOPIC = 200
"""The newest are told. Any others learn of a change by their slow poll."""


class Connection(Record):
    """An open socket, stored under its id and again in the group of each of its topics."""

    collection = "connection"

    socket_id: str
    opened_at: float
    match_id: str | None = None
    player_id: str | None = None
    token_hash: str | None = None
    party_id: str | None = None
    watching: bool = False

    @property
    def listener(self) -> Listener:
        return Listener(*(getattr(self, name) for name in Listener._fields))


def store_listener(store: Store, listener: Listener) -> None:
    """Writes its records one by one: a transaction costs double, and a leftover does no harm."""
    expires_at = int(listener.opened_at) + LONGEST_LIFE
    for key in _keys(listener):
        store.commit(Connection(key=key, expires_at=expires_at, **listener._asdict()))


def find_listener(store: Store, socket_id: str) -> Listener | None:
    found = get_readable(store, Connection, [_own_key(socket_id)])
    return next((each.listener for each in found.values()), None)


def listening_to(store: Store, topics: Sequence[str], now: Instant) -> list[Listener]:
    groups = (readable_group(store, Connection, topic, limit=MOST_ON_A_TOPIC) for topic in topics)
    return list(
        dict.fromkeys(each.listener for group in groups for each in group if each.alive(now))
    )


@retried
def delete_listener(store: Store, listener: Listener) -> None:
    for record in get_readable(store, Connection, _keys(listener)).values():
        store.commit(Erase(record))


def _keys(listener: Listener) -> list[str]:
    place = f"{round(listener.opened_at * 1000):013d}-{listener.socket_id}"
    return [_own_key(listener.socket_id), *(f"{topic}/{place}" for topic in listener.topics)]


def _own_key(socket_id: str) -> str:
    return f"socket:{socket_id}"
