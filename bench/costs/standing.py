"""What the stack costs with nobody there: its fees, and the two schedules that run each minute."""

from collections.abc import Mapping
from math import expm1

from bench.costs import prices
from bench.costs.meter import Usage, measure
from bench.costs.visits import UPKEEPS_A_DAY, open_site
from dicehall.backends.aws.prompt_jobs import STREAM_HEAD_START
from dicehall.core.days import DAY
from tests.backends.aws.template import resources

RUNS_A_MONTH = UPKEEPS_A_DAY * prices.MONTH_DAYS


def idle_runs() -> dict[str, Usage]:
    """It opens a site of its own, so no other may be open."""
    with open_site(100) as site:
        backend = site.backend
        runs = {"the upkeep": backend.beat, "the dispatcher": backend.dispatch_due}
        for run in runs.values():
            run()  # The first deals tomorrow, and reads the format.
        site.clock.advance(minutes=1)
        return {name: measure(backend, run) for name, run in runs.items()}


def schedules_price(runs: Mapping[str, Usage], pushes_a_month: float) -> float:
    """The dispatcher waits for the stream whenever its run finds a push on its way."""
    idle = sum(sum(prices.of_upkeep(each).values()) for each in runs.values())
    on_their_way = pushes_a_month / (prices.MONTH_DAYS * DAY) * prices.PUSH_JOB_SECONDS
    wait = _chance_of_any(on_their_way) * STREAM_HEAD_START * prices.LAMBDA_SECOND
    return RUNS_A_MONTH * (idle + wait)


def fees(*mails_a_month: float) -> float:
    """A metric is billed for the hours with a value: `DaysDealt` always, and each kind of mail."""
    hours = 24 * prices.MONTH_DAYS
    metrics = 1 + sum(_chance_of_any(each / hours) for each in mails_a_month)
    watched = sum(
        sum("MetricStat" in each for each in alarm.get("Metrics", ())) or 1
        for alarm in resources("AWS::CloudWatch::Alarm").values()
    )
    flat = sum(fee * len(resources(kind)) for kind, fee in prices.MONTHLY_FEES.items())
    return flat + watched * prices.ALARM_METRIC_MONTH + metrics * prices.METRIC_MONTH


def _chance_of_any(expected: float) -> float:
    return -expm1(-expected)
