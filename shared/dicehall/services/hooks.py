"""Hooks, by which a feature adds to what a lower one does, with no import from below."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from dicehall.services.hall import Hall
from dicehall.store.interface import Change, R

P = ParamSpec("P")
T = TypeVar("T")


class Handler(NamedTuple):
    hook: object
    call: Callable[..., Any]


class Hook(Generic[P, T]):
    """A call that features may handle, in their order. A handler takes the hall, and then `P`."""

    def handled_by(self, call: Callable[Concatenate[Hall, P], T]) -> Handler:
        return Handler(self, call)

    def handlers(self, hall: Hall) -> list[Callable[Concatenate[Hall, P], T]]:
        return [call for feature in hall.features for hook, call in feature.hooks if hook is self]

    def answers(self, hall: Hall, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [call(hall, *args, **kwargs) for call in self.handlers(hall)]


class CommitHook(Hook[P, Sequence[Change]]):
    """A hook whose handlers give changes, which join the caller's own commit."""

    def changes(self, hall: Hall, *args: P.args, **kwargs: P.kwargs) -> list[Change]:
        return [change for changes in self.answers(hall, *args, **kwargs) for change in changes]


class AmendingHook(Hook[[T, R], tuple[R, Sequence[Change]]]):
    """Like a `CommitHook`, and each handler may also amend the record that is being written."""

    def amend(self, hall: Hall, context: T, record: R) -> tuple[R, list[Change]]:
        changes: list[Change] = []
        for call in self.handlers(hall):
            record, more = call(hall, context, record)
            changes += more
        return record, changes
