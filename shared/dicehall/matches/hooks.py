"""What other features may add to a match's commit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicehall.matches.records import Match
from dicehall.services.hooks import AmendingHook, CommitHook, Hook
from dicehall.store.interface import Change


class Sequel(NamedTuple):
    changes: Sequence[Change]
    announce: Callable[[], None]
    """Called once the commit has landed. It must not raise."""


match_changed = AmendingHook[Match | None, Match]()
"""Takes the match as it was read, or `None` for a new one, and as it is about to be written."""

matches_changed = Hook[[Sequence[tuple[Match | None, Match]]], Sequence[Sequel]]()
"""Takes all of a commit's matches at once, for a record that several of them may change."""

pair_handed_over = CommitHook[[str, str, str]]()
"""Takes the ids of a guest, of their account, and of someone with whom the guest was in a pair."""

seats_handed_over = CommitHook[[str, str]]()
"""Takes a guest's id and their account's, once no match can still finish under the guest's."""
