"""The whole site as one ASGI app: the API under /api, sockets at /ws, and the client's pages."""

from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicehall.api import create_api
from dicehall.backends.embedded.pages import CLIENT, Pages
from dicehall.backends.embedded.proxy_advice import ProxyAdvice
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.sockets import serve_socket
from dicehall.services.hall import Hall
from dicehall.web.headers import SECURITY_HEADERS, STRICT_TRANSPORT_SECURITY

_HEADERS = [(name.lower().encode(), value.encode()) for name, value in SECURITY_HEADERS.items()]
_HSTS = (b"strict-transport-security", STRICT_TRANSPORT_SECURITY.encode())


class Site:
    def __init__(self, hall: Hall, settings: Settings, client: Path = CLIENT) -> None:
        self._hall = hall
        self.api = create_api(hall)
        self._compressed_api = GZipMiddleware(self.api, minimum_size=1000, compresslevel=5)
        self._pages = Pages(client)
        self._public_url = settings.public_url
        self._advice = ProxyAdvice(settings)
        # Starlette and uvicorn type the same ASGI interface differently.
        self._entry = ProxyHeadersMiddleware(self._route, list(settings.trusted_proxies))  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._entry(scope, receive, send)  # type: ignore[arg-type]

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._public_url:
            scope["scheme"], _, host = str(self._public_url).rstrip("/").partition("://")
            others = [header for header in scope["headers"] if header[0] != b"host"]
            scope["headers"] = [*others, (b"host", host.encode())]
        self._advice.consider(scope)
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
