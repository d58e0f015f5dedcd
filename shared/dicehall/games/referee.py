"""The interface through which a game plugs into matches."""

from typing import Protocol

from dicehall.matches.records import BestOf, Moves
from dicehall.matches.views import Status, VisiblePlay, Winner

Move = object
"""Every move so far, as the caller believes. Each game has its own form, and refuses any other."""


class Referee(Protocol):
    """Knows one match's seed and moves, and nothing of its players or its clock."""

    @property
    def best_of(self) -> BestOf | None: ...

    @property
    def moves_renew_a_challenge(self) -> bool: ...

    def opening(self) -> Moves:
        """The same game with the same settings, before any move."""

    def play(self, seat: int, move: Move) -> Moves:
        """The moves after this one, unchanged if it is a retry. Refuses any other."""

    def winner(self) -> Winner | None:
        """`None` until the moves decide the match."""

    def show(self, you: int | None, status: Status, *, dealt: bool) -> VisiblePlay:
        """`dealt` is false in a lobby, where nobody may see a die."""


def higher(first_seat: float, second_seat: float) -> Winner:
    return "draw" if first_seat == second_seat else int(second_seat > first_seat)
