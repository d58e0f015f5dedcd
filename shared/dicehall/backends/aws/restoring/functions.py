"""The Lambda functions that use a table. One whose reserved concurrency is 0 cannot start."""

from collections import ChainMap
from time import sleep
from typing import Any

from dicehall.backends.aws.restoring.service import Service
from dicehall.backends.aws.settings import Settings
from dicehall.core.errors import OperatorError

Limits = dict[str, int | None]
"""By function, the concurrency that is reserved for it, if any is."""

UPKEEP = "functions.schedule.handler"
RESTARTING = "RESTARTING"


class Functions:
    def __init__(self, table: str) -> None:
        self._lambda = Service("lambda")
        every = self._lambda.call("list_functions").get("Functions", ())
        found = [each for each in every if _variables(each).get("DICEHALL_TABLE") == table]
        if not found:
            raise OperatorError(f"No function uses {table}. Name the stack's output Table.")
        # The upkeep stops first and starts last, so that nobody's clock runs out meanwhile.
        found.sort(key=lambda each: each["Handler"] != UPKEEP)
        self._names = [each["FunctionName"] for each in found]
        given = ChainMap(*map(_variables, found))
        self.settings = Settings(
            secret=given.get("DICEHALL_SECRET", ""),
            signing_key=given.get("DICEHALL_SIGNING_KEY", ""),
        )
        """With no way to reach a player."""
        self.longest_run: int = max(each["Timeout"] for each in found)

    def limits(self) -> Limits:
        found = (
            self._lambda.call("get_function_concurrency", FunctionName=it) for it in self._names
        )
        reserved = (each.get("ReservedConcurrentExecutions") for each in found)
        return dict(zip(self._names, reserved, strict=True))

    def stop(self) -> None:
        """Returns once those that were running have ended."""
        for name in self._names:
            self._reserve(name, 0)
        sleep(self.longest_run)

    def require_stopped(self) -> None:
        if running := [name for name, limit in self.limits().items() if limit != 0]:
            raise OperatorError(f"Someone has started {running[0]} again")

    def start(self, limits: Limits) -> None:
        for name, present in reversed(self.limits().items()):
            if (limit := limits.get(name, present)) is None and present is not None:
                self._lambda.call("delete_function_concurrency", FunctionName=name)
            elif limit is not None and limit != present:
                self._reserve(name, limit)

    def restart(self) -> None:
        """A warm function reads the format no more. A change to its variables makes it cold."""
        for name in self._names:
            own = _variables(self._once_updated(name))
            own.pop(RESTARTING, None)
            for variables in own | {RESTARTING: "1"}, own:
                change: dict[str, Any] = {"Environment": {"Variables": variables}}
                self._lambda.call("update_function_configuration", FunctionName=name, **change)
                self._once_updated(name)

    def _reserve(self, name: str, limit: int) -> None:
        self._lambda.call(
            "put_function_concurrency", FunctionName=name, ReservedConcurrentExecutions=limit
        )

    def _once_updated(self, name: str) -> dict[str, Any]:
        while True:
            found = self._lambda.call("get_function_configuration", FunctionName=name)
            if found.get("LastUpdateStatus") != "InProgress":
                return found
            sleep(1)


def _variables(function: dict[str, Any]) -> dict[str, str]:
    return dict(function.get("Environment", {}).get("Variables", {}))
