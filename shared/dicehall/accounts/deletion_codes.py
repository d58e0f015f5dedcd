"""Deleting an account by an emailed code. It needs no sign-in, so it works for an outsider."""

from functools import partial

from dicehall.accounts import codes, deletion
from dicehall.accounts.addresses import parse_address
from dicehall.accounts.code_mail import Language, deletion_mail
from dicehall.accounts.mailboxes import recipient
from dicehall.accounts.sending import Sending
from dicehall.core.ids import new_id
from dicehall.services.hall import Hall
from dicehall.store.retries import retried


def start(hall: Hall, typed_address: str, ip: str, language: Language) -> Sending:
    account, address = recipient(hall, parse_address(typed_address))
    write = partial(deletion_mail, address, language=language)
    deletes = account.key if account else new_id()
    return codes.send(hall, address, ip, write, newcomer=account is None, deletes=deletes)


@retried
def redeem(hall: Hall, request: str, typed_code: str) -> None:
    """Deletes the account. The code stays, so that it can be sent again after a lost answer."""
    pending = codes.check_guess(hall, request, typed_code)
    if pending.deletes is None:
        raise codes.bad_code()
    hall.store.commit(pending)
    deletion.delete(hall, pending.deletes)
