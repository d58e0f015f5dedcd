"""The security headers of every page and answer, and the cookie's name, on either back end."""

from typing import NamedTuple

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

SECURITY_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
STRICT_TRANSPORT_SECURITY = "max-age=31536000"


def cookie_name(*, secure: bool) -> str:
    return "__Host-dicehall" if secure else "dicehall"


class CookieToken(NamedTuple):
    """A token for the browser to keep."""

    token: str
    seconds: int
