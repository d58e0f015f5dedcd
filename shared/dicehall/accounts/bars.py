"""Barring an account from the boards. The bar stays with its mailbox if it is deleted."""

from dicehall.accounts import mailboxes
from dicehall.accounts.hooks import account_barred, account_readmitted
from dicehall.accounts.mailboxes import account_at, mailbox_record, parse_address
from dicehall.accounts.records import Mailbox, Player
from dicehall.core.days import DAY, Instant
from dicehall.core.errors import Refusal
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.retries import retried

BAR_LIFE = 365 * DAY


def is_barred(mailbox: Mailbox, now: Instant) -> bool:
    return mailbox.barred_until is not None and now < mailbox.barred_until


@retried
def bar(hall: Hall, player_id: str) -> None:
    """Takes the account off every board, and stops its results counting. It can still play."""
    player = hall.store.get(Player, player_id)
    if player is None or player.guest:
        raise Refusal("not_found", "Only accounts are on the boards, and that player is a guest.")
    jobs.commit_and_try(hall, player.changed(barred=True), *account_barred.changes(hall, player))


@retried
def readmit(hall: Hall, player_id: str) -> None:
    """Lets a barred account's future scores count. Those taken off do not come back."""
    if (player := hall.store.get(Player, player_id)) and player.barred:
        hall.store.commit(player.changed(barred=False), *account_readmitted.changes(hall, player))


@retried
def readmit_address(hall: Hall, typed_address: str) -> None:
    """Lifts the bar on a mailbox's account, or the one that a deleted account left there."""
    mailbox = mailbox_record(hall, parse_address(typed_address))
    if (account := account_at(hall, mailbox)) and account.barred:
        readmit(hall, account.key)
    elif not mailbox.player_id and is_barred(mailbox, hall.now()):
        hall.store.commit(mailboxes.vacated(mailbox, mailbox.spent_days, None))
    else:
        raise Refusal("not_found", "That address is not barred.")
