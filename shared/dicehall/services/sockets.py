"""The port through which open sockets are told of changes, and the limits on each of them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

LARGEST_FRAME = 1024
FLOOD_FRAMES, FLOOD_SECONDS = 50, 10
"""A socket that sends more frames than this, in this time, is closed."""
SOCKETS_PER_PERSON = 5
PING, PONG = "ping", "pong"


class Listener(NamedTuple):
    """An open socket, as its handshake described it."""

    socket_id: str
    opened_at: float
    match_id: str | None = None
    player_id: str | None = None
    token_hash: str | None = None
    """Names the session, which may end while the socket stays open."""
    party_id: str | None = None
    watching: bool = False
    """Whether it hears every change of its party, and not only the rounds."""

    @property
    def topics(self) -> list[str]:
        party = [party_topic(self.party_id, watching=self.watching)] if self.party_id else []
        return [*topics_of(self.match_id, [self.player_id] if self.player_id else []), *party]


class Notice(NamedTuple):
    listener: Listener
    text: str


class Sockets(Protocol):
    """A back end's open sockets. Either method may fail or hang."""

    def listeners(self, topics: Sequence[str]) -> list[Listener]:
        """Each socket that has any of the topics, once, those of the first topic first."""

    def send(self, notices: Sequence[Notice]) -> None:
        """Sends each notice. A socket that is closed or slow keeps no other from its own."""


def topics_of(match_id: str | None, player_ids: Collection[str]) -> list[str]:
    """Names the topics, the players first, so that no crowd of onlookers keeps them waiting."""
    players = [f"player:{each}" for each in player_ids]
    return [*players, f"match:{match_id}"] if match_id else players


def party_topic(party_id: str, *, watching: bool) -> str:
    """A party has two topics, so that a throw need not read the sockets that it will not tell."""
    return f"{'watch' if watching else 'party'}:{party_id}"
