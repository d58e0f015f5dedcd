"""What a party needs of each game."""

from collections.abc import Callable
from typing import NamedTuple

from dicehall.parties import four_throws, lifecycle
from dicehall.parties.knucklebones import rounds
from dicehall.parties.records import Party, PartyGameName, Snapshot
from dicehall.services.hall import Hall


class PartyGame(NamedTuple):
    usual_rounds: int
    dealt: Callable[[Party], Party]
    """Adds the deadline or the pairings to a round that is about to begin."""
    settle: Callable[[Hall, Party, float], Snapshot | None]
    """Gives the party as it stands at that time, or stores what is due and gives `None`."""
    snapshot_of: Callable[[Hall, Party], Snapshot]
    """Gives the party as it is stored."""


GAMES: dict[PartyGameName, PartyGame] = {
    "four-throws": PartyGame(
        5, lifecycle.with_deadline, four_throws.settle, four_throws.snapshot_of
    ),
    "knucklebones": PartyGame(3, rounds.dealt, rounds.settle, rounds.snapshot_of),
}
