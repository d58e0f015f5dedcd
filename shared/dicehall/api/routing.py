"""How routes are declared."""

from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from dicehall.play.patience import shared_patience


class _Route(APIRoute):
    """Runs a `def` endpoint in a thread. Left to itself, FastAPI checks the answer in another."""

    def __init__(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:  # noqa: ANN401
        @wraps(endpoint)
        async def in_thread(**arguments: object) -> object:
            with shared_patience():
                return await run_in_threadpool(endpoint, **arguments)

        super().__init__(path, endpoint if iscoroutinefunction(endpoint) else in_thread, **options)


def new_router(tag: str) -> APIRouter:
    return APIRouter(
        prefix="/api/v1",
        tags=[tag],
        route_class=_Route,
        generate_unique_id_function=lambda route: route.name,
    )
