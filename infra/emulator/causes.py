"""Why a deploy failed, in one line, since the logs that it points at go with the emulator."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from botocore.exceptions import ClientError

LOGS = re.compile(r"The functions log to (\S+)\.")
NO_START = re.compile(r"Worker init failed: (.+)")
"""A function that cannot be imported writes nothing to its own log."""
EXCEPTION = re.compile(r"[\w.]*[A-Z][a-z]\w*: .+")


def cause_of_failure(
    output: list[str], emulator_log: str, stack: str, client: Callable[[str], Any]
) -> str:
    *above, last = [line for line in output if line] or ["It gave no reason."]
    with suppress(ClientError):
        if group := LOGS.search(last):
            errors = [*_logged_errors(client("logs"), group[1]), *NO_START.findall(emulator_log)]
            told = f"A function's last error: {errors[-1]}" if errors else ""
            return last.replace(group[0], told).strip()
        if "lines above" not in last:
            return last
        events = client("cloudformation").describe_stack_events(StackName=stack)["StackEvents"]
        for event in reversed(events):
            if event["ResourceStatus"].endswith("_FAILED"):
                return f"{event['LogicalResourceId']}: {event.get('ResourceStatusReason')}"
    starts = (at for at, line in enumerate(above) if line.lower().startswith(("error", "\u00d7")))
    return " ".join(above[next(starts, -1) :][:3]) or last


def _logged_errors(logs: Any, group: str) -> Iterator[str]:  # noqa: ANN401 - a client.
    for event in logs.filter_log_events(logGroupName=group)["events"]:
        text = event["message"]
        with suppress(ValueError, AttributeError):
            text = json.loads(text).get("exception", "")
        yield from filter(EXCEPTION.fullmatch, text.splitlines())
