"""Deleting an account by an emailed code. It needs no sign-in, so it works for an outsider."""

from functools import partial

from dicehall.play import accounts, codes
from dicehall.play.addresses import parse_address
from dicehall.play.code_mail import Language, deletion_mail
from dicehall.play.hall import Hall
from dicehall.play.hashes import new_id
from dicehall.play.retry import retried
from dicehall.play.sending import Sending
from dicehall.play.sign_in import account_at, mailbox_record


def start(hall: Hall, typed_address: str, ip: str, language: Language) -> Sending:
    address = parse_address(typed_address)
    account = account_at(hall, mailbox_record(hall, address))
    if account and account.address:
        address = account.address
    write = partial(deletion_mail, address, language=language)
    deletes = account.key if account else new_id()
    return codes.send(hall, address, ip, write, newcomer=account is None, deletes=deletes)


@retried
def redeem(hall: Hall, request: str, typed_code: str) -> None:
    """The code is not used up, so that it can be sent again after a lost answer."""
    pending = codes.check_guess(hall, request, typed_code)
    if pending.deletes is None:
        raise codes.bad_code()
    hall.store.commit(pending)
    accounts.delete(hall, pending.deletes)
