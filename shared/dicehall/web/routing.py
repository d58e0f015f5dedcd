"""How routes are declared."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from datetime import date
from functools import partial, wraps
from inspect import iscoroutinefunction
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request, Response
from fastapi.routing import APIRoute
from pydantic import BeforeValidator
from starlette.routing import Match
from starlette.types import Scope

from dicehall.core.days import parse_day
from dicehall.core.deadline import shared_deadline
from dicehall.core.ids import digest
from dicehall.core.models import View

T = TypeVar("T")

ARRIVED_AT = "dicehall.arrived_at"
"""In the scope, if a gateway says when the request reached it."""

_THREADS = ThreadPoolExecutor(40, "request")
"""As many as FastAPI's own pool has, which costs a request several more turns of the loop."""


async def in_thread(use_case: Callable[[], T]) -> T:
    loop = asyncio.get_running_loop()
    with shared_deadline():
        return await loop.run_in_executor(_THREADS, copy_context().run, use_case)


class _Route(APIRoute):
    """Runs a `def` endpoint in a thread. Left to itself, FastAPI checks the answer in another."""

    def __init__(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:  # noqa: ANN401
        @wraps(endpoint)
        async def threaded(**arguments: object) -> object:
            return await in_thread(partial(endpoint, **arguments))

        super().__init__(path, endpoint if iscoroutinefunction(endpoint) else threaded, **options)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """Each request is tried on route after route, so most are ruled out by the path alone."""
        return super().matches(scope) if self.path_regex.match(scope["path"]) else (Match.NONE, {})

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        """Gives the endpoint the subclass of `Request` that it names, sooner than a dependency."""
        handle, name = super().get_route_handler(), self.dependant.request_param_name
        if name is None:
            return handle
        kind: type[Request] = self.endpoint.__annotations__[name]

        async def handle_as_named(request: Request) -> Response:
            return await handle(kind(request.scope, request.receive))

        return handle_as_named


def new_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api/v1",
        tags=[tag],
        route_class=_Route,
        generate_unique_id_function=lambda route: route.name,
    )


DayInPath = Annotated[date, BeforeValidator(parse_day)]
Cursor = Annotated[str | None, Query(max_length=64, description="The `next` of the last page")]


def share(response: Response, seconds: int) -> None:
    """Lets caches keep the answer, which must not depend on the caller."""
    response.headers["Cache-Control"] = f"public, max-age={seconds}"


def tagged(view: View, if_none_match: str) -> Response:
    """Answers with the view and its ETag, or with 304 if the caller has it already."""
    body = view.model_dump_json()
    tag = f'"{digest(body)[:24]}"'
    # A proxy that compresses may have weakened the tag to W/"…".
    if tag in if_none_match:
        return Response(status_code=304, headers={"ETag": tag})
    return Response(body, headers={"ETag": tag}, media_type="application/json")
