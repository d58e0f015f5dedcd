"""The whole API, and its OpenAPI schema. Run as a module, it prints the schema."""

import json
from functools import cache
from typing import Any

from fastapi import FastAPI

from dicehall.accounts import routes as auth
from dicehall.clubs import routes as clubs
from dicehall.daily import board_routes
from dicehall.daily import routes as daily
from dicehall.matches import routes as matches
from dicehall.progress import routes as progress
from dicehall.puzzles import routes as puzzles
from dicehall.queue import routes as queue
from dicehall.ratings import routes as ratings
from dicehall.site import routes as site
from dicehall.web.problems import MEDIA_TYPE, Problem

ROUTERS = (
    auth.router,
    daily.router,
    board_routes.router,
    puzzles.router,
    progress.router,
    matches.router,
    queue.router,
    ratings.router,
    clubs.router,
    site.router,
)

_REFUSAL = {
    "description": "A refusal",
    "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


@cache
def openapi() -> dict[str, Any]:
    api = FastAPI(title="Dicehall", version="1", separate_input_output_schemas=False)
    for router in ROUTERS:
        api.include_router(router)
    schema = api.openapi()
    # FastAPI describes its own validation errors, which `problems.py` replaces.
    for path in schema["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = _REFUSAL
    models = schema["components"]["schemas"]
    del models["HTTPValidationError"], models["ValidationError"]
    models["Problem"] = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    del models["Problem"]["$defs"]
    return schema


if __name__ == "__main__":
    print(json.dumps(openapi(), indent=1))
