"""Every failure becomes an RFC 9457 problem here, and nowhere else."""

import logging
from functools import partial
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.routing import Match

from dicehall.core.errors import STATUS, Reason, Refusal
from dicehall.core.models import View
from dicehall.services.hall import SignerUnavailable
from dicehall.store.interface import CannotWrite, StoreUnavailable
from dicehall.store.unreadable import FromNewerVersion

MEDIA_TYPE = "application/problem+json"
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


log = logging.getLogger(__name__)


class Problem(View):
    status: int
    code: str = Field(json_schema_extra={"enum": [*sorted(STATUS)]})
    title: str
    detail: str
    reason: Reason | None = None


def problem_response(refusal: Refusal) -> Response:
    status = STATUS[refusal.code]
    title, code, reason = HTTPStatus(status).phrase, refusal.code, refusal.reason
    problem = Problem(status=status, code=code, title=title, detail=refusal.detail, reason=reason)
    attached = {name: view.model_dump(mode="json") for name, view in refusal.attached.items()}
    body = problem.model_dump(exclude_none=True) | attached
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else None
    return JSONResponse(body, status, headers, MEDIA_TYPE)


async def _handle(request: Request, error: Exception) -> Response:
    refusal = _refusal_for(error)
    response = problem_response(refusal)
    if refusal.code == "method_not_allowed":
        response.headers["Allow"] = ", ".join(filter(partial(_routed, request), _METHODS))
    return response


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError() if (first := error.errors()[0])["type"] != "json_invalid":
            field = ".".join(str(part)[:40] for part in first["loc"])
            cause = first["msg"].removeprefix("Value error, ")
            # An unknown field's name is the caller's text, and may not even be valid Unicode.
            return Refusal("invalid", f"Check {field}: {cause}.".encode(errors="replace").decode())
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return Refusal("not_found", "The API has no such path. Check it.")
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return Refusal("method_not_allowed", "Use another method here.")
        case RequestValidationError() | HTTPException():
            return Refusal("invalid", "The body is not valid JSON in UTF-8.")
    log.warning("%s: %s", type(error).__name__, error)
    if isinstance(error, CannotWrite):
        detail = "The server cannot save anything just now. Send the same request again later."
        return Refusal("unavailable", detail, retry_after=1, reason="cannot_save")
    if isinstance(error, FromNewerVersion):
        detail = "A newer version of Dicehall saved this. Try again once the site is updated."
        return Refusal("unavailable", detail, retry_after=60)
    detail = "The server is busy. Send the same request again in a moment."
    return Refusal("unavailable", detail, retry_after=1)


def _routed(request: Request, method: str) -> bool:
    scope = {"type": "http", "path": request.scope["path"], "method": method}
    return any(route.matches(scope)[0] is Match.FULL for route in request.app.routes)


_UNAVAILABLE = StoreUnavailable, SignerUnavailable, FromNewerVersion
HANDLERS: dict[Any, Any] = dict.fromkeys(
    (Refusal, RequestValidationError, HTTPException, *_UNAVAILABLE), _handle
)
