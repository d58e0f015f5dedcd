"""How a club's weekly table is scored."""

from collections.abc import Iterable, Sequence

COUNTED_DAYS = 5


def total(days: Iterable[int | None]) -> int:
    return sum(sorted(filter(None, days))[-COUNTED_DAYS:])


def ranks(totals: Sequence[int]) -> list[int]:
    """Each total's rank. Equal totals share one, and the next leaves a gap."""
    best_first = sorted(totals, reverse=True)
    return [best_first.index(each) + 1 for each in totals]
