"""What it takes for progress to follow an account."""

from functools import partial
from typing import Any

from bench.costs import prices
from bench.costs.meter import Usage, measure
from bench.history import stored_games
from dicehall.core.days import KEPT_DAYS, WEEK_DAYS
from tests.support.people import ok
from tests.support.progress import fetch, send

MONTHS_KEPT = 12
"""Progress never expires, so its storage is priced as it stands after a year."""


def month_of_progress(backend: Any, person: Any) -> dict[str, list[Usage]]:  # noqa: ANN401
    """Each day one visit, with both dailies, the puzzles and a ladder match sent as they end."""
    games = stored_games(prices.MONTH_DAYS, prices.MONTH_DAYS)
    steps: dict[str, list[Usage]] = {"a visit's check": [], "sending a game": []}
    cursor = None
    for (id, match), turn in zip(games["ladder"].items(), games["turns"].values(), strict=True):
        day, at = turn["day"], match["at"]
        steps["a visit's check"].append(measure(backend, partial(fetch, person, cursor)))
        for section, name, value in (
            ("turns", f"casual:{day}", turn | {"at": at}),
            ("turns", f"ranked:{day}", turn | {"at": at, "mode": "ranked"}),
            ("puzzles", day, {"columns": [0, 1, 2, 0, 1], "at": at, "solved": 3}),
            ("ladder", id.rjust(14, "0"), match),
        ):
            record = {"section": section, "id": name, "value": value}
            usage = measure(backend, partial(send, person, [record], cursor))
            steps["sending a game"].append(usage)
            news = ok(fetch(person, cursor))
            assert news["records"] == [record]
            cursor = news["cursor"]
    return steps


def month_price(steps: dict[str, list[Usage]]) -> float:
    longer = MONTHS_KEPT * prices.MONTH_DAYS / (KEPT_DAYS + WEEK_DAYS)
    return sum(
        dollars * (longer if service == "DynamoDB storage" else 1)
        for usages in steps.values()
        for usage in usages
        for service, dollars in prices.of_request(usage).items()
    )
