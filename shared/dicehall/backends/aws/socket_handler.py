"""The Lambda handler of the WebSocket API. It is apart from the API's, so as to load no FastAPI."""

import logging
from collections.abc import Callable
from dataclasses import replace

from aws_lambda_powertools.utilities.typing import LambdaContext

from dicehall.accounts import handshake
from dicehall.backends.aws import connections, telemetry, wiring
from dicehall.backends.aws.settings import SocketSettings
from dicehall.backends.aws.sockets import GatewaySockets
from dicehall.backends.aws.telemetry import Event, Handler
from dicehall.backends.aws.viewer import viewer_of
from dicehall.core.errors import STATUS, Refusal
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.services.sockets import LARGEST_FRAME, PING, PONG
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import format_gate
from dicehall.store.retries import retried

log = logging.getLogger(__name__)


def socket_handler() -> Handler[Event]:
    settings = SocketSettings.read()
    secret = settings.origin_secret.encode()
    # Hashed addresses are kept for minutes, so any secret will do, and this one takes no call.
    hall = replace(wiring.build_hall(settings.table, settings, features=()), secret=lambda: secret)
    sockets = hall.sockets
    assert isinstance(sockets, GatewaySockets)
    require_format = format_gate(hall.store)

    def handler(event: Event, context: LambdaContext) -> Event:
        request = event["requestContext"]
        socket_id = request["connectionId"]
        try:
            if request["eventType"] == "CONNECT":
                _connect(hall, socket_id, event, secret, require_format)
                return {"statusCode": 200}
            require_format()
            if request["eventType"] == "MESSAGE":
                _hear(hall, sockets, socket_id, event.get("body") or "")
            elif listener := connections.find_listener(hall.store, socket_id):
                connections.delete_listener(hall.store, listener)
        except Refusal as refusal:
            return {"statusCode": STATUS[refusal.code], "body": refusal.detail}
        except StoreUnavailable as error:
            log.warning("StoreUnavailable: %s", error)
            telemetry.count("StoreUnavailable")
            return {"statusCode": STATUS["unavailable"]}
        return {"statusCode": 200}

    return telemetry.logged(handler)


def _connect(
    hall: Hall, socket_id: str, event: Event, secret: bytes, require_format: Callable[[], None]
) -> None:
    """Admits a socket. It posts nothing: until this returns, the socket does not exist."""
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    host, ip = viewer_of(headers, secret)
    require_format()
    query = event.get("queryStringParameters") or {}
    listener = handshake.listener_for(hall, socket_id, f"https://{host}", headers, query)
    _count_opening(hall, ip)
    connections.store_listener(hall.store, listener)


@retried
def _count_opening(hall: Hall, ip: str) -> None:
    """A close is not counted, as it may never be told."""
    hall.store.commit(*rate_limits.spend(hall, rate_limits.socket_limits(hall, ip)))


def _hear(hall: Hall, sockets: GatewaySockets, socket_id: str, text: str) -> None:
    if len(text.encode(errors="replace")) > LARGEST_FRAME or _floods(hall, socket_id):
        sockets.close(socket_id)
    elif text == PING:
        sockets.post(socket_id, PONG)


@retried
def _floods(hall: Hall, socket_id: str) -> bool:
    try:
        hall.store.commit(*rate_limits.spend(hall, rate_limits.frame_limits(socket_id)))
    except Refusal:
        return True
    return False
