"""Every failure becomes an RFC 9457 problem here, and nowhere else."""

import logging
from collections.abc import Callable, Coroutine
from functools import partial
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.routing import Match

from dicehall.core.errors import Code, Reason, Refusal
from dicehall.core.models import View
from dicehall.services.hall import SignerUnavailable
from dicehall.store.interface import CannotWrite, StoreUnavailable
from dicehall.store.unreadable import FromNewerVersion
from dicehall.web.statuses import STATUS

MEDIA_TYPE = "application/problem+json"
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


log = logging.getLogger(__name__)


class Problem(View):
    status: int
    code: Code
    title: str
    detail: str
    reason: Reason | None = None


def problem_response(refusal: Refusal) -> Response:
    status = STATUS[refusal.code]
    problem = Problem(
        status=status,
        code=refusal.code,
        title=HTTPStatus(status).phrase,
        detail=refusal.detail,
        reason=refusal.reason,
    )
    attached = {name: view.model_dump(mode="json") for name, view in refusal.attached.items()}
    body = problem.model_dump(exclude_none=True) | attached
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else None
    return JSONResponse(body, status, headers, MEDIA_TYPE)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return problem_response(refusal)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return problem_response(_not_parsed())
    field = ".".join(str(part)[:40] for part in first["loc"])
    cause = first["msg"].removeprefix("Value error, ")
    # An unknown field's name is the caller's text, and may not even be valid Unicode.
    detail = f"Check {field}: {cause}.".encode(errors="replace").decode()
    return problem_response(Refusal("invalid", detail))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == HTTPStatus.NOT_FOUND:
        return problem_response(Refusal("not_found", "The API has no such path. Check it."))
    if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        response = problem_response(Refusal("method_not_allowed", "Use another method here."))
        response.headers["Allow"] = ", ".join(filter(partial(_routed, request), _METHODS))
        return response
    return problem_response(_not_parsed())


def _routed(request: Request, method: str) -> bool:
    scope = {"type": "http", "path": request.scope["path"], "method": method}
    return any(route.matches(scope)[0] is Match.FULL for route in request.app.routes)


async def _unavailable(request: Request, error: Exception) -> Response:
    log.warning("%s: %s", type(error).__name__, error)
    if isinstance(error, CannotWrite):
        detail = "The server cannot save anything just now. Send the same request again later."
        return problem_response(Refusal("unavailable", detail, retry_after=1, reason="cannot_save"))
    detail = "The server is busy. Send the same request again in a moment."
    return problem_response(Refusal("unavailable", detail, retry_after=1))


async def _from_newer_version(request: Request, error: FromNewerVersion) -> Response:
    log.warning("%s: %s", type(error).__name__, error)
    detail = "A newer version of Dicehall saved this. Try again once the site is updated."
    return problem_response(Refusal("unavailable", detail, retry_after=60))


def _not_parsed() -> Refusal:
    return Refusal("invalid", "The body is not valid JSON in UTF-8.")


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    RequestValidationError: _invalid,
    HTTPException: _unrouted,
    StoreUnavailable: _unavailable,
    SignerUnavailable: _unavailable,
    FromNewerVersion: _from_newer_version,
}
