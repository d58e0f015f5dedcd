"""What the use cases need from the outside world."""

import hmac
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, Field

from dicehall.core.days import Instant
from dicehall.services.live_play import LivePlay
from dicehall.services.setting_values import (
    from_text,
    parse_domains,
    parse_list,
    without_digit_groups,
)
from dicehall.services.sockets import SOCKETS_PER_PERSON, Sockets
from dicehall.store.interface import Store

if TYPE_CHECKING:
    from dicehall.services.feature import Feature

MAIL_WORKERS = 32

Count = Annotated[int, Field(ge=1), from_text(without_digit_groups)]


class Signer(Protocol):
    def sign(self, message: bytes) -> bytes:
        """Signs by RSA 2048 with PKCS #1 v1.5 and SHA-256, which gives a message one signature."""

    def public_key(self) -> bytes:
        """The DER SubjectPublicKeyInfo."""


class SignerUnavailable(Exception):
    """The signing key could not be reached."""


class Mail(NamedTuple):
    to: str
    subject: str
    text: str


class Mailer(Protocol):
    @property
    def local(self) -> bool:
        """Whether mail stays on the server's own machine."""

    def send(self, mail: Mail) -> None: ...


class MailFailed(Exception):
    """The mail was not accepted. The message is logged, so it must not name the recipient."""


class RecipientRefused(MailFailed):
    """The mail server works, and will not take this address."""


class MailUnconfirmed(MailFailed):
    """The mail server took the mail and gave no answer, so it may still arrive."""


class Policy(BaseModel):
    """The operator's choices that both back ends share. Each one's settings extend it."""

    # Deferring keeps a Lambda's start-up short.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    forbidden_nicknames: Annotated[tuple[str, ...], from_text(parse_list)] = ()
    daily_mail_cap: Count = 10_000
    contact: str | None = None
    email_domains: Annotated[tuple[str, ...], from_text(parse_domains)] = ()
    """If there are any, only addresses at these may have an account."""
    people_per_ip: Count = 100
    """How many may ask for a code, or become guests, from one IP address in an hour."""

    @property
    def sockets_per_ip(self) -> int:
        return SOCKETS_PER_PERSON * self.people_per_ip


@dataclass(frozen=True)
class Hall:
    store: Store
    signer: Signer
    mailer: Mailer
    secret: Callable[[], bytes]
    """Keys the hashes of mailboxes and IP addresses. Without it, no account can be found."""
    features: Sequence["Feature"]
    policy: Policy = field(default_factory=Policy)
    clock: Callable[[], float] = time.time
    known_seeds: dict[str, bytes] = field(default_factory=dict, repr=False)
    """The seeds of days in play, which never change once dealt."""
    sockets: Sockets | None = None
    mail_workers: Executor = field(
        default_factory=lambda: ThreadPoolExecutor(MAIL_WORKERS, "mail"), repr=False
    )
    live_play: LivePlay = field(default_factory=LivePlay, repr=False)
    probe_writes: Callable[[], None] = lambda: None
    """Raises as a commit would, for a store that can be full and still be read."""
    has_room_to_spare: Callable[[], bool] = lambda: True
    """Whether the store can take what play does not need."""
    warn_of_mail: Callable[[str], None] = lambda line: None
    """Tells the operator that a limit is keeping codes back. Any caller can provoke it."""

    def now(self) -> Instant:
        return int(self.clock())

    def keyed_digest(self, text: str) -> str:
        """Hashes guessable text, so that a copy of the store alone cannot confirm a guess."""
        return hmac.new(self.secret(), text.encode(), sha256).hexdigest()
