"""Drops HTTP connections that keep the server waiting, before they use up its open files.

uvicorn has no setting that times a request out or drops the idlest connection. So this
subclasses its internals, and pyproject.toml caps its version.
"""

import asyncio
import logging
from typing import Any, ClassVar

from dicehall.backends.embedded.parsing import CheckedProtocol
from dicehall.backends.embedded.throttled_log import ThrottledLog

REQUEST_TIMEOUT = 20
"""Seconds for a whole request to arrive, counted from the connection or from the last answer."""

log = logging.getLogger(__name__)


def protocol_with_timeouts(room: int) -> type[asyncio.Protocol]:
    """Makes one server's HTTP protocol, with room for so many connections, WebSockets included."""
    crowded = ThrottledLog(log)

    class TimeoutProtocol(CheckedProtocol):
        deadlines: ClassVar[dict["TimeoutProtocol", asyncio.TimerHandle]] = {}
        """The connection that has waited longest comes first."""

        def connection_made(self, transport: Any) -> None:  # noqa: ANN401
            super().connection_made(transport)
            self._start_waiting()
            if len(self.connections) > room:
                crowded.warn(
                    f"All {room} connections are in use, so the idlest are being dropped. "
                    "If this is real traffic, raise the limit on open files."
                )
                next(each for each in self.deadlines if not each._is_being_served())._drop()

        def on_response_complete(self) -> None:
            if self in self.deadlines:
                self._start_waiting()
            super().on_response_complete()

        def handle_websocket_upgrade(self) -> None:
            self._stop_waiting()  # A socket has a keep-alive of its own.
            super().handle_websocket_upgrade()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_waiting()
            super().connection_lost(exc)

        def _is_being_served(self) -> bool:
            """Whether its request has all come, and it has taken whatever it was sent."""
            return self.owes_an_answer and not self.transport.get_write_buffer_size()

        def _start_waiting(self) -> None:
            self._stop_waiting()
            self.deadlines[self] = self.loop.call_later(REQUEST_TIMEOUT, self._time_out)

        def _stop_waiting(self) -> None:
            if deadline := self.deadlines.pop(self, None):
                deadline.cancel()

        def _time_out(self) -> None:
            if self._is_being_served():
                self._start_waiting()
            else:
                self._drop()

        def _drop(self) -> None:
            self._stop_waiting()
            self.connections.discard(self)
            self.transport.abort()

    return TimeoutProtocol
