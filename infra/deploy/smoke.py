"""Tries the deployed site: each behaviour of CloudFront, each function, and each service behind."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial

import httpx
from boto3 import Session
from websockets import InvalidStatus, WebSocketException
from websockets.sync import client as sockets

from dicehall.accounts import handshake
from dicehall.backends.embedded.pages import IMMUTABLE
from dicehall.core.errors import OperatorError
from dicehall.services.sockets import PING, PONG
from dicehall.web.headers import SECURITY_HEADERS
from infra.deploy.upload import Client

PROPAGATION_TIMEOUT = 120
"""Seconds in all. A new distribution's name and a new role's permissions take time to spread."""
SIMULATOR = "success@simulator.amazonses.com"
"""SES takes mail for this address even in its sandbox, and delivers it to nobody."""
ANSWER_TIMEOUT = 30
"""Seconds. API Gateway waits no longer for a function."""


@dataclass(frozen=True)
class Check:
    url: str
    status: int = 200
    body: bytes = b""
    """What the answer must contain."""
    headers: dict[str, str] = field(default_factory=dict)
    method: str = "GET"


def smoke_test(
    session: Session, client: Client, outputs: dict[str, str], *, company: bool
) -> list[str]:
    """Gives notes. It uses CloudFront's own address, as a domain may not point there yet."""
    logs = f"The functions log to {outputs['Logs']}."
    invoke = session.client("lambda").invoke
    for name, event, failure in (
        ("ScheduleFunction", {"public_url": outputs["Url"]}, "the upkeep could not deal the days"),
        ("DispatchFunction", {}, "the dispatcher could not look for due pushes"),
        ("PushFunction", {"jobs": []}, "the function that sends pushes could not start"),
    ):
        if "FunctionError" in invoke(FunctionName=outputs[name], Payload=json.dumps(event)):
            raise OperatorError(f"Deployed, but {failure}. {logs}")
    files = (
        f"Look at the distribution {outputs['Distribution']} and the bucket {outputs['Bucket']}."
    )
    insist = partial(_insist, time.monotonic() + PROPAGATION_TIMEOUT)
    with connect() as http:
        http.base_url = httpx.URL(outputs["EdgeUrl"])
        http.headers["Origin"] = outputs["EdgeUrl"]
        for check in _site_checks(client, outputs["Url"]):
            insist(partial(_fault, http, check), files)
        for check in _api_checks(outputs["ApiUrl"], company):
            insist(partial(_fault, http, check), logs)
        insist(partial(socket_fault, outputs["EdgeUrl"]), logs)
        # Tried once, since each try counts against the address's limit.
        answer = http.post("/api/v1/auth/code", json={"email": SIMULATOR})
    status = answer.status_code
    if status == 403 and b"domain_forbidden" in answer.content:
        return ["Mail was not tried, because of --email-domains. Sign in once to try it."]
    if status == 429 or (status == 202 and answer.json().get("accounts_only")):
        return ["Mail was not tried, because a limit on sign-in codes has been reached."]
    if status != 202:
        raise OperatorError(f"Deployed, but asking for a sign-in code answered {status}. {logs}")
    if answer.json().get("delayed"):
        return [f"SES did not confirm a sign-in code in time. Sign in once to try it. {logs}"]
    return []


def connect() -> httpx.Client:
    return httpx.Client(timeout=ANSWER_TIMEOUT)


def socket_fault(site: str) -> str | None:
    """A handshake alone would not show that a function can post to a socket, as each move needs."""
    what = f"the socket at {handshake.PATH}"
    try:
        with sockets.connect(
            site.replace("http", "ws", 1) + handshake.PATH,
            additional_headers={"Origin": site},
            ssl=httpx.create_ssl_context() if site.startswith("https:") else None,
            open_timeout=ANSWER_TIMEOUT,
        ) as socket:
            what += f" opened and its {PING}"
            socket.send(PING)
            answer = socket.recv(ANSWER_TIMEOUT)
    except InvalidStatus as refusal:
        return f"{what} answered {refusal.response.status_code}, not 101"
    except (WebSocketException, OSError) as error:
        return f"{what} {_unanswered(error)}"
    return None if answer == PONG else f"{what} got {answer[:80]!r}, not {PONG}"


def _insist(give_up_at: float, find_fault: Callable[[], str | None], advice: str) -> None:
    while fault := find_fault():
        if time.monotonic() >= give_up_at:
            raise OperatorError(f"Deployed, but {fault}. {advice}")
        time.sleep(5)


def _site_checks(client: Client, site: str) -> Iterator[Check]:
    yield Check("/", body=client.body("index.html", site), headers=SECURITY_HEADERS)
    yield Check("/m/smoke-test", body=client.body("m.html", site))
    yield Check("/no-such-page", 404, client.body("404.html", site))
    packed = {"Cache-Control": IMMUTABLE, "Content-Encoding": "gzip"}
    yield Check(f"/{client.assets[0]}", headers=packed, method="HEAD")


def _api_checks(gateway: str, company: bool) -> Iterator[Check]:
    # Today's board would not exist yet, were this machine's clock ahead at midnight.
    board = f"/api/v1/boards/daily/{datetime.now(UTC).date() - timedelta(days=1)}"
    yield Check("/api/v1/health", headers={"Cache-Control": "no-store"})
    yield Check("/api/v1/no-such-path", 404, b"not_found")
    yield Check("/api/v1/daily/key", body=b"public_key")
    yield Check("/api/v1/push/key", body=b"public_key")
    yield Check(board, 401, b"signed_out") if company else Check(board)
    yield Check(f"{board}/me", 401, b"signed_out")
    yield Check("/api/v1/me/matches", 401, b"signed_out")
    yield Check("/api/v1/matches/smoke-test/join", 401, b"signed_out", method="POST")
    yield Check("/api/v1/me/clubs", 401, b"signed_out")
    yield Check("/api/v1/me/parties", 401, b"signed_out")
    yield Check(f"{gateway}/api/v1/health", 403, b"cross_origin")


def _fault(http: httpx.Client, check: Check) -> str | None:
    what = f"{check.method} {check.url}"
    try:
        answer = http.request(check.method, check.url, headers={"Accept-Encoding": "gzip"})
    except httpx.HTTPError as error:
        return f"{what} {_unanswered(error)}"
    if answer.status_code != check.status:
        return f"{what} answered {answer.status_code}, not {check.status}"
    if check.body not in answer.content:
        return f"{what} answered with the wrong content"
    for name, value in check.headers.items():
        if answer.headers.get(name) != value:
            return f"{what} answered with the wrong {name} header"
    return None


def _unanswered(error: Exception) -> str:
    """Its words tell a name that does not resolve from a certificate that is not trusted."""
    return f"got no answer ({str(error) or type(error).__name__})"
