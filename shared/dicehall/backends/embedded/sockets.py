"""One socket on the embedded server, from its handshake until it closes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette import status
from starlette.responses import PlainTextResponse
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from dicehall.accounts import handshake
from dicehall.backends.embedded.socket_registry import SocketRegistry
from dicehall.core.errors import STATUS, Refusal
from dicehall.core.ids import new_id
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import network_of
from dicehall.services.sockets import FLOOD_FRAMES, FLOOD_SECONDS, LARGEST_FRAME, PING, PONG
from dicehall.store.interface import StoreUnavailable
from dicehall.web.guard import own_origin
from dicehall.web.routing import in_thread

LONGEST_BACKLOG = 20
FLOOD_BYTES = 2 * FLOOD_FRAMES * LARGEST_FRAME


async def serve_socket(hall: Hall, socket: WebSocket) -> None:
    try:
        if socket.scope["path"] != handshake.PATH or not isinstance(hall.sockets, SocketRegistry):
            raise Refusal("not_found", f"Sockets are at {handshake.PATH}.")
        site = own_origin(socket.scope)
        admit = partial(handshake.listener_for, hall, new_id(), site)
        listener = await in_thread(partial(admit, socket.headers, socket.query_params))
        network = network_of(socket.client.host if socket.client else "")
        outbox = _Outbox(socket)
        with hall.sockets.connected(listener, network, outbox.post):
            await socket.accept()
            await _answer_pings(socket, outbox, _RateLimiter(FLOOD_FRAMES, hall.clock))
    except Refusal as refusal:
        await socket.send_denial_response(PlainTextResponse(refusal.detail, STATUS[refusal.code]))
    except StoreUnavailable:
        busy = PlainTextResponse("The server is busy. Try again shortly.", STATUS["unavailable"])
        await socket.send_denial_response(busy)
    except WebSocketDisconnect:
        pass


async def _answer_pings(socket: WebSocket, outbox: "_Outbox", frames: "_RateLimiter") -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if frames.overflows(1):
            return await socket.close(status.WS_1008_POLICY_VIOLATION, "Too many frames.")
        if message.get("text") is None:
            return await socket.close(status.WS_1003_UNSUPPORTED_DATA, "Send only text.")
        if message["text"] == PING:
            await outbox.emptied()  # So that a pong vouches for every notice before it.
            await socket.send_text(PONG)
    return None


class _Outbox:
    """Sends notices to a socket from any thread. An idle socket has no task for them."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._loop = asyncio.get_running_loop()
        self._waiting: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    def post(self, text: str) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._start, text)

    async def emptied(self) -> None:
        if self._sending:
            await self._sending

    def _start(self, text: str) -> None:
        # A page that lags misses the oldest notices, as each later one has a whole view.
        self._waiting = [*self._waiting, text][-LONGEST_BACKLOG:]
        self._sending = self._sending or self._loop.create_task(self._send())

    async def _send(self) -> None:
        while self._waiting:
            with suppress(WebSocketDisconnect, RuntimeError):  # It has closed meanwhile.
                await self._socket.send_text(self._waiting.pop(0))
        self._sending = None


class _RateLimiter:
    def __init__(self, limit: int, clock: Callable[[], float]) -> None:
        self._limit, self._clock = limit, clock
        self._used, self._until = 0, 0.0

    def overflows(self, amount: int) -> bool:
        if (now := self._clock()) >= self._until:
            self._used, self._until = 0, now + FLOOD_SECONDS
        self._used += amount
        return self._used > self._limit


class RateLimitedProtocol(WebSocketsSansIOProtocol):
    """Drops a socket that floods it with control frames or fragments, which the app never sees."""

    def __init__(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
        super().__init__(*arguments, **options)
        self._bytes = _RateLimiter(FLOOD_BYTES, time.monotonic)

    def data_received(self, data: bytes) -> None:
        if self._bytes.overflows(len(data)):
            self.transport.abort()
        else:
            super().data_received(data)
