import re
from email import message_from_bytes, policy
from functools import cache

from dicehall.accounts import sign_in
from dicehall.services.mail import Mail


def read_mailbox(folder):
    """The messages in a data folder's `mail/`, oldest first. A function may stand in for that."""
    if callable(folder):
        return folder()
    return [_parsed(file.read_bytes()) for file in sorted(folder.glob("*.eml"))]


@cache  # Each sign-in reads the whole mailbox.
def _parsed(content):
    message = message_from_bytes(content, policy=policy.default)
    link = unsubscribe_url(dict(message.raw_items()))
    return Mail(message["To"], message["Subject"], message.get_content(), link)


def unsubscribe_url(raw_headers):
    """The link of a mail that offers one click, as a mail provider reads it: with no decoding."""
    if raw_headers.get("List-Unsubscribe-Post") != "List-Unsubscribe=One-Click":
        return None
    return re.fullmatch(r"<(\S+)>", raw_headers["List-Unsubscribe"])[1]


def code_in(mail):
    return re.search(r"\b\d{6}\b", mail.subject)[0]


def send_code(hall, address):
    """Asks for a sign-in code without the API, and gives its request id once the mail is sent."""
    started = sign_in.start_code(hall, address, "192.0.2.1", "en")
    started.job.result()
    return started.answer().request
