"""The Lambda handler of the upkeep. It is apart from the API's, so as to load no FastAPI."""

from collections.abc import Callable
from datetime import timedelta

from aws_lambda_powertools.utilities.typing import LambdaContext

from dicehall.backends.aws import telemetry, wiring
from dicehall.core.days import Day, day_at
from dicehall.daily.records import Deal
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.upkeep import run_upkeep
from dicehall.store.migrations import format_gate

NEXT_RUN_WITHIN = 75
"""Seconds. The schedule is a minute. A run that is merely late costs only a turn given back."""


def upkeep_handler() -> Callable[[object, LambdaContext], None]:
    logger = telemetry.start_logging()
    hall = wiring.function_hall()
    require_format = format_gate(hall.store)

    def handler(event: object, context: LambdaContext) -> None:
        logger.append_keys(function_request_id=context.aws_request_id)
        require_format()  # Before the note, so that a migration is an outage.
        today = day_at(hall.now())
        try:
            uptime.note(hall, next_within=NEXT_RUN_WITHIN)
            run_upkeep(hall)
        finally:
            telemetry.count("DaysDealt", int(_is_dealt_ahead(hall, today)))

    return handler


def _is_dealt_ahead(hall: Hall, today: Day) -> bool:
    days = [str(today), str(today + timedelta(days=1))]
    return len(hall.store.get_many(Deal, days)) == len(days)
