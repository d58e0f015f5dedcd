"""Sockets that API Gateway holds, reached through its management API."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import ClientError

from dicehall.backends.aws import connections, telemetry
from dicehall.backends.aws.clients import with_retries
from dicehall.services.sockets import Listener, Notice
from dicehall.store.interface import Store

AT_ONCE = 10
"""As many as a client keeps connections for."""
HANDSHAKE_SECONDS = 30
"""API Gateway also answers Gone for a socket whose `$connect` has yet to return."""

log = logging.getLogger(__name__)


class GatewayFailed(Exception):
    """The management API refused a call, or did not answer."""


@dataclass(frozen=True)
class GatewaySockets:
    store: Store
    client: Callable[[], Any]
    clock: Callable[[], float]

    def listeners(self, topics: Sequence[str]) -> list[Listener]:
        return connections.listening_to(self.store, topics, int(self.clock()))

    def send(self, notices: Sequence[Notice]) -> None:
        if not notices:
            return
        self.client()  # Made once, before the threads that share it.
        with ThreadPoolExecutor(AT_ONCE) as threads:
            gone = dict.fromkeys(filter(None, threads.map(self._deliver, notices)))
        for listener in gone:
            if self.clock() - listener.opened_at >= HANDSHAKE_SECONDS:
                connections.delete_listener(self.store, listener)

    def post(self, socket_id: str, text: str) -> bool:
        """Sends text to a socket, and says whether it was there."""
        return self._call("post_to_connection", ConnectionId=socket_id, Data=text.encode())

    def close(self, socket_id: str) -> None:
        self._call("delete_connection", ConnectionId=socket_id)

    def _deliver(self, notice: Notice) -> Listener | None:
        """Sends a notice, and returns its listener if that is gone."""
        try:
            return None if self.post(notice.listener.socket_id, notice.text) else notice.listener
        except GatewayFailed as error:
            log.warning("A notice was not sent: %s", error)
            telemetry.count("NoticeFailed")
            return None

    def _call(self, operation: str, **parameters: object) -> bool:
        def attempt() -> bool:
            try:
                getattr(self.client(), operation)(**parameters)
            except ClientError as error:
                if error.response["ResponseMetadata"]["HTTPStatusCode"] == 410:
                    return False
                raise
            return True

        return with_retries(attempt, "the socket API", GatewayFailed)
