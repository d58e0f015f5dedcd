"""What other features may add to what befalls a player."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicehall.accounts.records import Player
from dicehall.core.days import Day, Instant
from dicehall.services.hall import Hall
from dicehall.services.hooks import AmendingHook, CommitHook, Hook
from dicehall.store.interface import Change


class Seated(NamedTuple):
    player_id: str
    copied_name: str | None = None
    """Shown there in place of their own, which they may have changed since."""


account_deleted = CommitHook[[Player]]()
"""Erases what the feature keeps of the account or guest, or stores a job that will."""

account_barred = CommitHook[[Player]]()
"""Takes the account's results off the feature's boards."""

account_readmitted = CommitHook[[Player]]()

sessions_changed = CommitHook[[Player, Player]]()
"""Takes the player before and after some of their sign-ins are renewed or ended."""

nickname_reset = CommitHook[[Player]]()
"""Clears the feature's copies of a nickname that an operator has reset."""

profile_changed = CommitHook[[Player]]()
"""The player has chosen another nickname or avatar."""

turn_mail_switched_on = CommitHook[[Player]]()

guest_signed_in = AmendingHook[Player, Player]()
"""Takes the guest and the account, and gives the account what was the guest's."""

acquainted = Hook[[Player, Player], bool]()
"""Whether the first knows the second, and so may offer them a match or block them."""

days_spent = Hook[[Player], Sequence[Day]]()
"""The open days on which the account had its one attempt. Its mailbox passes them on."""

results_needed_at = Hook[[Player], Instant | None]()
"""A moment as of which the player's daily results are still needed, if they are."""

players_behind_link = Hook[[str], Sequence[Seated]]()
"""Those who play in whatever has that id, so that an operator can find a guest."""


def unless_guest(
    handler: Callable[[Hall, Player], Sequence[Change]],
) -> Callable[[Hall, Player], Sequence[Change]]:
    """Skips a handler for guests, in a feature that keeps nothing of theirs."""
    return lambda hall, player: [] if player.guest else handler(hall, player)
