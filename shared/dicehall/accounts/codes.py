"""Emailed codes: paying for one, sending it, and checking a guess at it."""

import hmac
import secrets
import unicodedata

from dicehall.accounts.limits import code_limits, newcomers_had_their_half
from dicehall.accounts.mailboxes import mailbox_of
from dicehall.accounts.records import PendingCode
from dicehall.accounts.sending import DiscreetSending, Sending
from dicehall.core.days import MINUTE
from dicehall.core.errors import Refusal
from dicehall.core.ids import digest
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.services.mail import Mail
from dicehall.store.retries import retried

CODE_LIFE = 10 * MINUTE
MAX_GUESSES = 5

_RATIONED = "New addresses have used their half of the daily mail cap, so only accounts get codes."


@retried
def send(
    hall: Hall,
    address: str,
    ip: str,
    words: tuple[str, str],
    *,
    newcomer: bool,
    deletes: str | None = None,
) -> Sending:
    """Stores a code and starts its mail, of that subject and text.

    A newcomer gets no code that `deletes`, and none at all once newcomers have had half of the cap.
    """
    limits = code_limits(hall, mailbox_of(address), ip, newcomer=newcomer)
    windows = rate_limits.windows(hall, limits)
    rationed = newcomers_had_their_half(hall, windows[-1])
    discreet = rationed or deletes is not None
    withheld = newcomer and discreet
    request = secrets.token_urlsafe(18)
    # One that is withheld is stored and counted like any other, but no digits match it.
    code = "withheld" if withheld else f"{secrets.randbelow(10**6):06d}"
    pending = PendingCode(
        key=digest(request),
        code_hash=_code_hash(request, code),
        address=None if deletes else address,
        deletes=deletes,
        expires_at=hall.now() + CODE_LIFE,
    )
    spent = list(map(rate_limits.counted, windows, limits))
    hall.store.commit(pending, *(spent[:-1] if withheld else spent))
    if rationed:
        hall.warn_of_mail(_RATIONED)
    sending = DiscreetSending if discreet else Sending
    mail = Mail(address, *(each.format(code=code) for each in words))
    return sending(hall, request, limits, None if withheld else mail)


def check_guess(hall: Hall, request: str, typed_code: str) -> PendingCode:
    """Gives the pending code if the guess is right, and counts a wrong one.

    The caller commits it before answering, so that no race earns a sixth guess.
    """
    pending = hall.store.get(PendingCode, digest(request))
    if not (pending and (pending.address or pending.deletes) and pending.alive(hall.now())):
        raise bad_code()
    if pending.guesses >= MAX_GUESSES:
        raise bad_code()
    code = "".join(str(unicodedata.decimal(each)) for each in typed_code if each.isdecimal())
    if not hmac.compare_digest(pending.code_hash, _code_hash(request, code)):
        hall.store.commit(pending.changed(guesses=pending.guesses + 1))
        raise bad_code()
    return pending


def bad_code() -> Refusal:
    return Refusal("bad_code", "That code is wrong, used or expired. Check it, or ask for another.")


def _code_hash(request: str, code: str) -> str:
    # The request id is not stored, so the million codes cannot be tried against this hash.
    return digest(f"{request} {code}")
