"""The mailer that each back end gives, and how a mail can fail."""

from typing import NamedTuple, Protocol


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
