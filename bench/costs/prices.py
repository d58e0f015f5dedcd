"""Turns metered requests into US dollars. docs/dev/measurements.md explains each assumption."""

from bench.costs.meter import Usage
from dicehall.backends.aws.store import CACHE_SECONDS, CROWDED
from dicehall.core.days import DAY, KEPT_DAYS, WEEK_DAYS
from tests.backends.aws.template import template

Dollars = dict[str, float]
"""By service."""

MILLION = 1e6
GB = 2**30
MONTH_DAYS = 30

# Estimates of list prices in us-east-1, without any free tier.
CLOUDFRONT_REQUEST = 1.00 / MILLION
CLOUDFRONT_FUNCTION = 0.10 / MILLION
CLOUDFRONT_BYTE = 0.085 / GB
GATEWAY_REQUEST = 1.00 / MILLION
SOCKET_MESSAGE = 1.00 / MILLION
SOCKET_MINUTE = 0.25 / MILLION
LAMBDA_REQUEST = 0.20 / MILLION
LAMBDA_GB_SECOND = 0.0000133
WRITE_UNIT = 0.625 / MILLION
READ_UNIT = 0.125 / MILLION
STORED_BYTE_MONTH = (0.25 + 0.20) / GB  # The table, and its point-in-time recovery.
MAIL = 0.16 / 1000
INTERNET_BYTE = 0.09 / GB
LOGGED_BYTE = (0.50 + 0.03) / GB  # Taken in, and kept for a month.
# Lambda's reads of the table's stream are free.
MONTHLY_FEES = {
    "AWS::KMS::Key": 1.00,
    "AWS::SecretsManager::Secret": 0.40,
    "AWS::CloudWatch::Dashboard": 3.00,
}
ALARM_METRIC_MONTH = 0.10
METRIC_MONTH = 0.30

# What cannot be counted without AWS.
REQUEST_SECONDS, CALL_SECONDS, TRANSACTION_SECONDS = 0.015, 0.010, 0.030
HEADER_BYTES = 800
PUSH_SECONDS, PUSH_BYTES = 0.3, 3000
"""To encrypt a push, shake hands with its service, and hear the answer."""
PUSH_JOB_SECONDS = 1
"""From a move until the stream has had its push sent."""
EDGE_CACHES = 13
WARM_FUNCTIONS = 8

LAMBDA_GB: float = template()["Globals"]["Function"]["MemorySize"] / 1024
LAMBDA_SECOND = LAMBDA_GB * LAMBDA_GB_SECOND


def at_the_edge(size: float, requests: float = 1) -> Dollars:
    fee = CLOUDFRONT_REQUEST + CLOUDFRONT_FUNCTION + HEADER_BYTES * CLOUDFRONT_BYTE
    return {"CloudFront": requests * fee + size * CLOUDFRONT_BYTE}


def of_request(usage: Usage, uncached: float = 1, histograms: float = 1) -> Dollars:
    """`uncached` is the share that passes CloudFront, and `histograms` of those that read one."""
    seconds = (
        REQUEST_SECONDS + usage.calls * CALL_SECONDS + usage.transactions * TRANSACTION_SECONDS
    )
    reads = usage.reads - usage.histogram_reads * (1 - histograms)
    months_stored = (KEPT_DAYS + WEEK_DAYS) / MONTH_DAYS
    behind = {
        "API Gateway": GATEWAY_REQUEST + usage.frames * SOCKET_MESSAGE,
        "Lambda": LAMBDA_REQUEST + seconds * LAMBDA_SECOND,
        "DynamoDB writes": usage.writes * WRITE_UNIT,
        "DynamoDB reads": reads * READ_UNIT,
        "DynamoDB storage": usage.bytes_stored * months_stored * STORED_BYTE_MONTH,
        "logs": usage.bytes_logged * LOGGED_BYTE,
    }
    return at_the_edge(usage.bytes_sent) | {name: uncached * behind[name] for name in behind}


def miss_share(per_second: float, caches: int, seconds: float) -> float:
    """With arrivals at random, each miss is followed by the hits of one lifetime."""
    return 1 / (1 + per_second / caches * seconds)


def of_ranked_visit(visit: list[Usage], players_a_day: int) -> Dollars:
    rate = players_a_day / DAY
    parts = [at_the_edge(0)]  # The browser asks whether the service worker has changed.
    for usage in visit:
        uncached = miss_share(rate, EDGE_CACHES, usage.cache_seconds)
        fresh = miss_share(rate * uncached, WARM_FUNCTIONS, CACHE_SECONDS)
        parts.append(of_request(usage, uncached, fresh if players_a_day >= CROWDED else 1))
    return {name: sum(part.get(name, 0) for part in parts) for name in parts[-1]}


def of_upkeep(usage: Usage) -> Dollars:
    """Like a request, but for the way in."""
    return of_request(usage) | {"CloudFront": 0, "API Gateway": 0}


def of_push(usage: Usage) -> Dollars:
    """One invocation, which sends one push."""
    exchange = PUSH_SECONDS * LAMBDA_SECOND + PUSH_BYTES * INTERNET_BYTE
    return of_upkeep(usage) | {"reaching the push service": exchange}
