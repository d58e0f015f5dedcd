"""Assembles the API from the features' routes. Run as a module, it prints the OpenAPI schema."""

import json
from functools import cache
from typing import Any

from fastapi import APIRouter, FastAPI
from pydantic import create_model

from dicehall import app
from dicehall.services.hall import Hall
from dicehall.web.guard import Guard
from dicehall.web.problems import HANDLERS, MEDIA_TYPE, Problem
from dicehall.web.routing import new_router

_REFUSAL = {
    "description": "A refusal",
    "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


def routers(function: str | None = None) -> list[APIRouter]:
    """Every route, or those that one Lambda function serves."""
    schema = new_router("The site")
    schema.add_api_route("/openapi.json", lambda: openapi(), include_in_schema=False)
    return [*(module.router for module in app.modules("routes", function=function)), schema]


def create_api(hall: Hall, function: str | None = None) -> FastAPI:
    api = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        exception_handlers=HANDLERS,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # Else each request looks.
    )
    api.state.hall = hall
    served = app.modules("routes", function=function)
    api.state.public_forms = {path for each in served for path in getattr(each, "PUBLIC_FORMS", ())}
    api.add_middleware(Guard, clock=hall.clock, public_forms=api.state.public_forms)
    for router in routers(function):
        api.router.routes += router.routes  # Included, each would be matched twice a request.
    return api


@cache
def openapi() -> dict[str, Any]:
    api = FastAPI(title="Dicehall", version="1", separate_input_output_schemas=False)
    for router in routers():
        api.include_router(router)
    schema = api.openapi()
    # FastAPI describes its own validation errors, which `web/problems.py` replaces.
    for path in schema["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = _REFUSAL
    models = schema["components"]["schemas"]
    del models["HTTPValidationError"], models["ValidationError"]
    models["Problem"] = _problem_schema()
    return schema


def _problem_schema() -> dict[str, Any]:
    attached: dict[str, Any] = {
        name: (view | None, None)
        for module in app.modules("routes")
        for name, view in getattr(module, "PROBLEM_FIELDS", {}).items()
    }
    problem = create_model("Problem", __base__=Problem, **attached)
    schema = problem.model_json_schema(ref_template="#/components/schemas/{model}")
    return {name: value for name, value in schema.items() if name != "$defs"}


if __name__ == "__main__":
    print(json.dumps(openapi(), indent=1))
