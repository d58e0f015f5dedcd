"""Deleting an account or a guest."""

from dicehall.accounts import mailboxes
from dicehall.accounts.hooks import account_deleted, days_spent
from dicehall.accounts.mailboxes import mailbox_record
from dicehall.accounts.nickname_claims import move_claim
from dicehall.accounts.records import Player
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.deletions import Deletion
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried


@retried
def delete(hall: Hall, player_id: str) -> None:
    """Erases the player in one commit, with jobs for whatever other features need longer for."""
    player = hall.store.get(Player, player_id)
    if player is None:
        return
    changes: list[Change] = [Erase(player), Deletion.of(player)]
    if player.address is not None:
        changes += [*move_claim(hall, player, None), *account_deleted.changes(hall, player)]
        # After the hook, whose changes fail the commit if an attempt begins meanwhile.
        spent = tuple(day for days in days_spent.answers(hall, player) for day in days)
        barred_until = hall.now() + mailboxes.BAR_LIFE if player.barred else None
        changes.append(mailboxes.vacated(mailbox_record(hall, player.address), spent, barred_until))
    jobs.commit_and_try(hall, *changes)
