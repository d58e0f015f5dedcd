"""Calls AWS services with short time-outs, a few tries, and errors that are safe to log."""

import os
import time
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any, TypeVar

from botocore import exceptions
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from botocore.session import Session

from dicehall.store.retries import back_off

T = TypeVar("T")

TRIES = 8
RETRY_TIMEOUT = 3.0
"""No try begins after this many seconds."""
FIRST_PAUSE = 0.02
LONGEST_PAUSE = 0.4

_CONFIG = Config(
    connect_timeout=1,
    read_timeout=2,
    # botocore's own retries would hide that a write had timed out, and so may have landed.
    retries={"mode": "standard", "total_max_attempts": 1},
    # Its errors quote the values. The services check them anyway.
    parameter_validation=False,
    tcp_keepalive=True,
)
_BUSY = {
    "LimitExceededException",
    "ProvisionedThroughputExceeded",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingError",
    "ThrottlingException",
    "TooManyRequestsException",
    "TransactionConflict",
    "TransactionConflictException",
}
_ADVICE = {
    "AccessDeniedException": "these AWS credentials lack the permission",
    "ExpiredTokenException": "the AWS credentials have expired",
    "NoCredentialsError": "no AWS credentials were found, so sign in or set AWS_PROFILE",
    "NoRegionError": "no AWS region is set, so set AWS_REGION",
    "ProfileNotFound": "AWS_PROFILE names no profile",
    "ResourceNotFoundException": "it was not found, so check its name and the region",
    "UnrecognizedClientException": "the AWS credentials are not valid",
}

_session = cache(Session)
_connecting = Lock()  # A session is not safe in two threads, and notices have their own.


def connect(service: str, endpoint: str | None = None) -> Any:  # noqa: ANN401 - it varies.
    """Makes a client, straight from botocore: importing boto3 would lengthen every cold start."""
    region = os.environ.get("AWS_REGION")
    with _connecting:
        return _session().create_client(service, region, endpoint_url=endpoint, config=_CONFIG)


def with_retries(call: Callable[[], T], what: str, failure: type[Exception]) -> T:
    """Calls until an error is final or time is up, then raises `failure`, naming `what`."""
    give_up_at, tries = time.monotonic() + RETRY_TIMEOUT, 0
    while True:
        try:
            return call()
        except (BotoCoreError, ClientError) as error:
            tries += 1
            passing = unanswered(error) or codes(error) <= _BUSY
            if not passing or tries == TRIES or time.monotonic() >= give_up_at:
                raise failure(f"{what}: {cause(error)}") from None
        pause(tries)


def pause(tries: int) -> None:
    back_off(tries - 1, FIRST_PAUSE, LONGEST_PAUSE)


def unanswered(error: Exception) -> bool:
    """Whether the service may have acted on the request without saying so."""
    if isinstance(error, ClientError):
        return error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0) >= 500
    return isinstance(error, exceptions.ConnectionError | exceptions.HTTPClientError)


def failed_conditions(error: Exception) -> list[dict[str, Any]]:
    """The item that each failed condition of a write found, which is empty if there was none."""
    failed = ("ConditionalCheckFailed", "ConditionalCheckFailedException")
    return [each.get("Item", {}) for each in _reasons(error) if each.get("Code") in failed]


def held_actions(error: Exception) -> list[int]:
    """The places of a write's actions whose items another transaction was writing."""
    response: Any = getattr(error, "response", None) or {}
    reasons = response.get("CancellationReasons") or _reasons(error)
    held = ("TransactionConflict", "TransactionConflictException")
    return [at for at, reason in enumerate(reasons) if reason.get("Code") in held]


def codes(error: Exception) -> set[str]:
    return {str(reason.get("Code")) for reason in _reasons(error)}


def _reasons(error: Exception) -> list[dict[str, Any]]:
    """Why each action of a transaction was refused, or else why the whole request failed."""
    if not isinstance(error, ClientError):
        return [{"Code": type(error).__name__}]
    response: Any = error.response
    whole = {"Code": response.get("Error", {}).get("Code"), "Item": response.get("Item", {})}
    each = response.get("CancellationReasons", ())
    return [reason for reason in each if reason.get("Code") != "None"] or [whole]


def cause(error: Exception) -> str:
    """Describes an error by its codes, since a service's words may repeat an address or a key."""
    found = sorted(codes(error))
    return ", ".join(f"{_ADVICE[code]} ({code})" if code in _ADVICE else code for code in found)
