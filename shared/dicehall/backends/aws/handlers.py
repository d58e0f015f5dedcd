"""The Lambda handler of a part of the API."""

import json
from collections.abc import Callable
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext
from fastapi import APIRouter
from mangum import Mangum

from dicehall.backends.aws import telemetry, wiring
from dicehall.backends.aws.edge import BehindCloudFront
from dicehall.backends.aws.settings import ApiSettings
from dicehall.web.api import create_api
from dicehall.web.problems import MEDIA_TYPE

Event = dict[str, Any]


def api_handler(*routers: APIRouter) -> Callable[[Event, LambdaContext], Event]:
    logger = telemetry.start_logging()
    settings = ApiSettings.read()
    api = create_api(wiring.build_hall(settings.table, settings), *routers)
    site = BehindCloudFront(api, settings.origin_secret.encode())
    adapter: Any = Mangum(site, lifespan="off", text_mime_types=["application/json", MEDIA_TYPE])

    def handler(event: Event, context: LambdaContext) -> Event:
        # The route and not the path, since a match's id is all that it takes to join it.
        logger.append_keys(
            function_request_id=context.aws_request_id,
            api_request_id=event["requestContext"]["requestId"],
            route=event["routeKey"],
        )
        answer: Event = adapter(event, context)
        _count_failure(answer)
        return answer

    return handler


def _count_failure(answer: Event) -> None:
    """Lambda counts no error when a handler answers, whatever the status."""
    if answer["statusCode"] == 500:
        telemetry.count("ServerError")
    elif answer["statusCode"] == 503 and json.loads(answer["body"])["code"] == "unavailable":
        telemetry.count("StoreUnavailable")
