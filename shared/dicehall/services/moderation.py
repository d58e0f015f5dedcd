"""What a feature's `moderation.py` needs in order to add to `dicehall moderate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from dicehall.services.hall import Hall

NAMELESS = "(no nickname)"

Act = Callable[[Hall, Namespace], str]
"""Does an action, and gives what to print."""


class AddAction(Protocol):
    def __call__(
        self, name: str, summary: str, act: Act, *, needs_secret: bool = False
    ) -> ArgumentParser: ...


class SuspectsReport(NamedTuple):
    """What a `report_suspects(hall, top)` adds to `dicehall moderate suspects`."""

    paragraphs: Sequence[Iterable[str]]
    names_anyone: bool
