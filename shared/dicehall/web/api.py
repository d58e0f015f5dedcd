"""Assembles the API from a hall and some routers."""

from fastapi import APIRouter, FastAPI

from dicehall.services.hall import Hall
from dicehall.web.guard import Guard
from dicehall.web.problems import HANDLERS


def create_api(hall: Hall, *routers: APIRouter) -> FastAPI:
    api = FastAPI(openapi_url=None, redirect_slashes=False, exception_handlers=HANDLERS)
    api.state.hall = hall
    api.add_middleware(Guard, clock=hall.clock)
    for router in routers:
        api.router.routes += router.routes  # Included, each would be matched twice a request.
    return api
