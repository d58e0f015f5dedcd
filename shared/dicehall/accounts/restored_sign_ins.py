"""Ending sign-ins, since a backup still has those that were ended after it."""

from dicehall.accounts.records import PendingCode, Player
from dicehall.services.hall import Hall
from dicehall.store.archive import Archive, batches
from dicehall.store.interface import Erase
from dicehall.store.unreadable import get_readable


def end_sign_ins(hall: Hall, own_records: Archive) -> None:
    """Of accounts. A guest has no way to sign in again, and keeps theirs."""
    for keys in batches(own_records.keys(Player)):
        players = get_readable(hall.store, Player, keys).values()
        if signed_in := [each for each in players if each.sessions and not each.guest]:
            hall.store.commit(*(each.changed(sessions=()) for each in signed_in))
    for keys in batches(own_records.keys(PendingCode)):  # Each may have been used since.
        if codes := get_readable(hall.store, PendingCode, keys).values():
            hall.store.commit(*map(Erase, codes))
