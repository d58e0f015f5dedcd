"""Sending notices beside a request, which they may neither fail nor hold up for long."""

import logging
import math
from collections.abc import Callable, Iterable
from functools import partial
from threading import Event

from dicehall.core.deadline import wait_for
from dicehall.core.workers import Workers
from dicehall.services.hall import Hall
from dicehall.services.sockets import Notice, Sockets

NOTICE_TIMEOUT = 0.45
"""How long a request waits for all its notices. It must, as a Lambda is frozen once it answers."""

Composer = Callable[[Sockets], Iterable[Notice]]

_SENDERS = Workers("notices", math.inf)  # So that none waits behind one that hangs.

log = logging.getLogger(__name__)


def tell(hall: Hall, compose: Composer, *, extra_wait: float = 0) -> None:
    """Composes and sends notices, and never raises. It waits for them only so long."""
    if hall.sockets is None:
        return
    done = Event()
    try:
        _SENDERS.start(partial(_send, hall.sockets, compose, done))
    except RuntimeError as error:
        log.warning("A notice was not sent: %r", error)
    else:
        wait_for(done, NOTICE_TIMEOUT + extra_wait)


def _send(sockets: Sockets, compose: Composer, done: Event) -> None:
    try:
        sockets.send(list(compose(sockets)))
    except Exception as error:
        log.warning("A notice was not sent: %r", error)
    finally:
        done.set()
