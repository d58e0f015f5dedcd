"""Sending the pushes that the dispatcher names."""

from dicehall.backends.aws.prompt_jobs import run_handler
from functions import started

handler = started(run_handler())
