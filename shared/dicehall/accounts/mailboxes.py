"""What a mailbox passes on from a deleted account to the next: spent days, and a bar."""

from dicehall.accounts.addresses import mailbox_of
from dicehall.accounts.records import Mailbox, Player
from dicehall.core.days import Day, Instant, closes_at
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase


def occupied(mailbox: Mailbox, player_id: str) -> Mailbox:
    return mailbox.changed(player_id=player_id, spent_days=(), barred_until=None, expires_at=None)


def vacated(mailbox: Mailbox, spent_days: tuple[Day, ...], barred_until: Instant | None) -> Change:
    """Empties a mailbox, which stays only while it has something to pass on."""
    ends = [*map(closes_at, spent_days), *([barred_until] if barred_until else [])]
    if not ends:
        return Erase(mailbox)
    return mailbox.without_unknown_fields().changed(
        player_id=None, spent_days=spent_days, barred_until=barred_until, expires_at=max(ends)
    )


def mailbox_record(hall: Hall, address: str) -> Mailbox:
    key = hall.keyed_digest(mailbox_of(address))
    return hall.store.get(Mailbox, key) or Mailbox(key=key)


def account_at(hall: Hall, mailbox: Mailbox) -> Player | None:
    return hall.store.get(Player, mailbox.player_id) if mailbox.player_id else None


def recipient(hall: Hall, address: str) -> tuple[Player | None, str]:
    """The account at an address, and where a code goes: to the spelling that was first verified."""
    account = account_at(hall, mailbox_record(hall, address))
    return account, account.address if account and account.address else address
