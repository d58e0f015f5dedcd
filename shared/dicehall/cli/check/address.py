"""Whether the public address leads to this hall, as a player's browser would find."""

import ssl
from base64 import b64encode
from http import HTTPStatus
from socket import gaierror

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from dicehall.accounts.handshake import PATH
from dicehall.backends.embedded.settings import Settings
from dicehall.cli.api_client import TIMEOUT_SECONDS, call_api
from dicehall.cli.check.finding import Finding
from dicehall.core.errors import OperatorError
from dicehall.services.setting_values import PREFIX
from dicehall.services.sockets import PING, PONG

SETTING = f"{PREFIX}PUBLIC_URL"


def check_address(settings: Settings, public_key: bytes | None) -> Finding:
    if settings.public_url is None:
        return Finding("note", f"Behind a proxy, set {SETTING} to the address that players use.")
    site = str(settings.public_url).rstrip("/")
    try:
        fault = _fault_of(site, public_key)
    except OperatorError as error:
        fault = str(error)
    if fault:
        return Finding("FAIL", fault)
    if not _passes_sockets(site):
        advice = f"{site} passes no socket, so moves show late. Have the proxy pass on {PATH}."
        return Finding("note", advice)
    if not site.startswith("https:"):
        return Finding("note", f"{site} works, but unencrypted. On the internet, use https.")
    return Finding("ok", f"{site} is healthy, takes moves and passes sockets.")


def _fault_of(site: str, public_key: bytes | None) -> str | None:
    status, answer = _ask(site, "/daily/key")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"{site} answers {status}. Start the server, and point the proxy at it."
    if "public_key" not in answer:
        return f"{site} answers {status}, and not as Dicehall. Check the proxy's site."
    if public_key and answer["public_key"] != b64encode(public_key).decode():
        return f"{site} serves another data folder. Check --data, and the proxy's port."
    if _ask(site, "/health")[0] != HTTPStatus.OK:
        return f"{site} cannot save. Make room on its disk, and read the server's log."
    # No route takes this, so it changes nothing. But its origin is judged first, as a move's is.
    if _ask(site, "/health", "POST")[1].get("code") != "method_not_allowed":
        return f"{site} refuses its own pages' moves. Restart the server with {SETTING}."
    return None


def _ask(site: str, path: str, method: str = "GET") -> tuple[int, dict[str, object]]:
    try:
        status, fields, moved_to = call_api(site, path, method)
    except httpx.HTTPError as error:
        raise OperatorError(_unreachable(site, error)) from None
    if moved_to:
        raise OperatorError(f"{site} redirects to {moved_to}. Put the final address in {SETTING}.")
    return status, fields


def _unreachable(site: str, cause: BaseException) -> str:
    while not isinstance(cause, OSError) and cause.__context__:  # httpx wraps the system's error.
        cause = cause.__context__
    if isinstance(cause, gaierror):
        return f"{site} has no address in DNS. Check its spelling, or add the record."
    if isinstance(cause, ssl.SSLError):
        detail = getattr(cause, "verify_message", cause.reason)
        return f"{site} has no valid certificate ({detail}). Read the proxy's log."
    detail = getattr(cause, "strerror", None) or cause
    return f"Cannot reach {site}: {detail}. Start the proxy, and open its port in the firewall."


def _passes_sockets(site: str) -> bool:
    address = f"ws{site.removeprefix('http')}{PATH}"
    try:
        with connect(address, origin=Origin(site), open_timeout=TIMEOUT_SECONDS) as socket:
            socket.send(PING)
            return socket.recv(TIMEOUT_SECONDS) == PONG
    except (OSError, WebSocketException):
        return False
