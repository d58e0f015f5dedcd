"""`make run-aws`: the whole stack on ministack, an emulator of AWS, deployed as it is to AWS."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from infra.emulator.emulator import Emulator


def running(port: int = 0) -> "AbstractContextManager[Emulator]":
    """An empty account, whose site will be on that port. Leaving discards all of it."""
    from infra.emulator.emulator import open_emulator  # Slow, and `__main__` must come first.

    return open_emulator(port)
