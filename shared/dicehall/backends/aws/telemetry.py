"""Logs and metrics, both written to standard output as JSON for CloudWatch."""

import logging
from typing import Literal

from aws_lambda_powertools import Logger, single_metric
from aws_lambda_powertools.metrics import MetricUnit

NAMESPACE = "Dicehall"

Metric = Literal[
    "DaysDealt",
    "MailFailed",
    "MailLimited",
    "MailSent",
    "NoticeFailed",
    "ServerError",
    "StoreUnavailable",
]


def start_logging() -> Logger:
    """Makes the JSON logger, named after the package so that every module writes through it."""
    # Lambda opens the root logger to INFO or lower, where these log paths and whole requests.
    for library in "botocore", "mangum":
        logging.getLogger(library).setLevel(logging.WARNING)
    return Logger(service="dicehall", utc=True, use_rfc3339=True)


def count(metric: Metric, value: int = 1) -> None:
    """Adds to a metric, whose one dimension, `service`, comes from POWERTOOLS_SERVICE_NAME."""
    with single_metric(metric, MetricUnit.Count, value, namespace=NAMESPACE):
        pass
