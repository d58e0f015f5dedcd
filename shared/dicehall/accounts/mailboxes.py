"""Email addresses, the mailbox that each reaches, and what that passes on to its next account."""

from dicehall.accounts.records import Mailbox, Player
from dicehall.core.days import Day, Instant, closes_at
from dicehall.core.errors import Refusal
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase

GMAIL = ("gmail.com", "googlemail.com")


def parse_address(typed: str) -> str:
    """The address in ASCII, ready for an envelope."""
    from email_validator import EmailNotValidError, validate_email  # Slow to import.

    if "\n" in typed or "\r" in typed:
        raise Refusal("invalid", "An email address cannot contain a line break.")
    if "=?" in typed:  # Mail software would decode what follows into another address.
        raise Refusal("invalid", "An email address cannot contain =?.")
    try:
        checked = validate_email(
            typed.strip(), allow_smtputf8=False, check_deliverability=False, test_environment=True
        )
    except EmailNotValidError as error:
        raise Refusal("invalid", f"Check the email address. {error}") from None
    return str(checked.ascii_email)


def mailbox_of(address: str) -> str:
    name, _, domain = address.lower().rpartition("@")
    name = name.partition("+")[0] or name
    if domain in GMAIL:
        name, domain = name.replace(".", ""), GMAIL[0]
    return f"{name}@{domain}"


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
