"""Sending notices beside a request, which they may neither fail nor hold up for long."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from dicehall.core.deadline import wait_for
from dicehall.services.hall import Hall
from dicehall.services.sockets import Notice, Sockets

NOTICE_TIMEOUT = 0.45
"""How long a request waits for all its notices. It must, as a Lambda is frozen once it answers."""

Composer = Callable[[Sockets], Iterable[Notice]]

_SENDERS = ThreadPoolExecutor(200, "notices")  # So many that none waits behind those that hang.

log = logging.getLogger(__name__)


def tell(hall: Hall, compose: Composer, *, extra_wait: float = 0) -> None:
    """Composes and sends notices, and never raises. It waits for them only so long."""
    if hall.sockets is None:
        return
    try:
        sending = _SENDERS.submit(_send, hall.sockets, compose)
    except RuntimeError as error:
        log.warning("A notice was not sent: %r", error)
    else:
        wait_for(sending, NOTICE_TIMEOUT + extra_wait)


def _send(sockets: Sockets, compose: Composer) -> None:
    try:
        sockets.send(list(compose(sockets)))
    except Exception as error:
        log.warning("A notice was not sent: %r", error)
