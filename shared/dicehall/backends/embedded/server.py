"""Runs the embedded server until it is told to stop."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from dicehall.backends.embedded.background import keeping_time, running_prompt_jobs, running_upkeep
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.lock import sole_server
from dicehall.backends.embedded.pages import CLIENT
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.site import Site
from dicehall.backends.embedded.socket_registry import SPARE_FILES, socket_capacity
from dicehall.backends.embedded.sockets import RateLimitedProtocol
from dicehall.backends.embedded.timeouts import protocol_with_timeouts
from dicehall.backends.embedded.wiring import Embedded, open_embedded
from dicehall.core.errors import OperatorError
from dicehall.services.sockets import LARGEST_FRAME

BACKLOG = 1024
ACCEPTED_AT_ONCE = 32
"""Each takes a file a few turns of the loop before it can be counted."""
KEEP_ALIVE = 40
"""Seconds. Proxies commonly close a socket that is silent for a minute."""


def serve(host: str, port: int, folder: DataFolder, settings: Settings) -> None:
    if not (CLIENT / "index.html").is_file():
        raise OperatorError("The client is not built. Run `make setup` first.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    is_new = not os.path.exists(folder.database)  # noqa: PTH110 - this one never raises
    with (
        listen(host, port) as listener,
        open_embedded(folder, settings, own_url=_own_url(host, listener)) as embedded,
        sole_server(folder),
    ):
        server = http_server(Site(embedded.hall, settings))
        _announce(host, listener, embedded, settings, is_new)
        _collect_less_often()
        # uvicorn stops serving, then raises the signal again. Exiting lets the database close.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with keeping_time(embedded), running_upkeep(embedded), running_prompt_jobs(embedded):
            server.run([listener])


def _collect_less_often() -> None:
    """Each full collection stops every game, for as long as it takes to look at every object."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


def http_server(app: ASGIApp) -> uvicorn.Server:
    # Half of the spare files are for requests, and half for the database, pages, mail and pushes.
    room = max(socket_capacity() + SPARE_FILES // 2, ACCEPTED_AT_ONCE)
    config = uvicorn.Config(
        app,
        http=protocol_with_timeouts(room),
        backlog=ACCEPTED_AT_ONCE,
        lifespan="off",
        ws=RateLimitedProtocol,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # Its buffers would outweigh all the rest of an idle socket.
        ws_ping_interval=KEEP_ALIVE,
        ws_ping_timeout=KEEP_ALIVE,
        log_config=None,
        access_log=False,  # A match's link is all that it takes to join it.
        proxy_headers=False,  # `Site` believes them from the trusted proxies alone.
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return _BacklogServer(config)


class _BacklogServer(uvicorn.Server):
    """Widens the kernel's queue, which asyncio ties to how many connections it accepts at once."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            with suppress(OSError):
                listener.listen(BACKLOG)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise OperatorError(
                f"Port {port} is busy. Choose another with --port or PORT=."
            ) from None
        raise OperatorError(f"Cannot listen on {host}, port {port}: {error}.") from None
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _own_url(host: str, listener: socket.socket) -> str:
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"


def _announce(
    host: str, listener: socket.socket, embedded: Embedded, settings: Settings, is_new: bool
) -> None:
    everywhere, port = host in ("0.0.0.0", "::"), listener.getsockname()[1]
    lines = [f"Dicehall is at {_own_url(host, listener)}"]
    if is_new:
        lines.append(f"This is a new, empty hall in {embedded.folder.path.absolute()}.")
    if settings.public_url:
        lines.append(f"Players must come through {settings.public_url} to sign in or play online.")
    elif everywhere:
        lines.append(f"From a phone on this network, use this machine's address and port {port}.")
    if embedded.hall.mailer.local:
        lines.append(f"Sign-in codes are printed here, and saved in {embedded.folder.mail}.")
    print("\n".join(lines), flush=True)
