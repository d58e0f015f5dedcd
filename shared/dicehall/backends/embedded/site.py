"""The whole site as one ASGI app: the API under /api, sockets at /ws, and the client's pages."""

import logging
from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicehall.api import create_api
from dicehall.backends.embedded.pages import CLIENT, Pages
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.sockets import serve_socket
from dicehall.backends.embedded.throttled_log import ThrottledLog
from dicehall.services.hall import Hall
from dicehall.services.setting_values import PREFIX
from dicehall.web.guard import READS, own_origin
from dicehall.web.headers import SECURITY_HEADERS, STRICT_TRANSPORT_SECURITY, is_cross_origin

_HEADERS = [(name.lower().encode(), value.encode()) for name, value in SECURITY_HEADERS.items()]
_HSTS = (b"strict-transport-security", STRICT_TRANSPORT_SECURITY.encode())
SMALLEST_COMPRESSED = 2000
"""Bytes. A game's view has fewer, and compressing it would save a packet at most."""


class Site:
    def __init__(self, hall: Hall, settings: Settings, client: Path = CLIENT) -> None:
        self._hall = hall
        self.api = create_api(hall)
        self._compressed_api = GZipMiddleware(
            self.api, minimum_size=SMALLEST_COMPRESSED, compresslevel=5
        )
        self._pages = Pages(directory=client, check_dir=False)
        self._settings = settings
        self._log = ThrottledLog(logging.getLogger(__name__))
        # Starlette and uvicorn type the same ASGI interface differently.
        self._entry = ProxyHeadersMiddleware(self._route, list(settings.trusted_proxies))  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._entry(scope, receive, send)  # type: ignore[arg-type]

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if public_url := self._settings.public_url:
            scope["scheme"], _, host = str(public_url).rstrip("/").partition("://")
            others = [header for header in scope["headers"] if header[0] != b"host"]
            scope["headers"] = [*others, (b"host", host.encode())]
        public_forms = self.api.state.public_forms
        guarded = scope.get("method") not in READS and scope["path"] not in public_forms
        if guarded and (advice := _proxy_advice(scope, self._settings)):
            self._log.warn(advice)
        if scope["type"] == "websocket":
            return await serve_socket(self._hall, WebSocket(scope, receive, send))

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_security_headers(scope)]
            await send(message)

        is_api = f"{scope['path']}/".startswith("/api/")
        return await (self._compressed_api if is_api else self._pages)(scope, receive, send_secured)


def _security_headers(scope: Scope) -> list[tuple[bytes, bytes]]:
    path = scope["path"]
    if path.startswith("/assets/") and "worker" not in path:
        # The rest bind only pages and workers, and would weigh on a first load.
        return [(b"x-content-type-options", b"nosniff")]
    return [*_HEADERS, _HSTS] if scope["scheme"] == "https" else _HEADERS


def _proxy_advice(scope: Scope, settings: Settings) -> str | None:
    """Names the setting that a proxy lacks, if a request as the API will see it shows that."""
    headers = Headers(scope=scope)
    if is_cross_origin(headers, own_origin(scope)):
        if settings.public_url:
            return (
                f"A page that is not at {settings.public_url} was refused. If it was this site's "
                f"own, correct {PREFIX}PUBLIC_URL, or redirect its address to that one."
            )
        return (
            "A page was refused, since its address is not the one that its request came to. "
            f"Behind a proxy, set {PREFIX}PUBLIC_URL to the address that players use."
        )
    if "x-forwarded-for" in headers and not settings.trusted_proxies:
        return (
            "A request came through a proxy, so all its players share one rate limit. "
            f"If the proxy is yours, put its address in {PREFIX}TRUSTED_PROXIES."
        )
    return None
