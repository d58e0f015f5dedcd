"""The sign-in cookie, and that of a guest who waits for an account to sign out.

They are left on the request's scope for the guard, so that refusals renew them too.
"""

from collections.abc import Mapping
from typing import NamedTuple

from starlette.types import Scope

_PENDING = "dicehall.cookies"


class CookieToken(NamedTuple):
    """A token for the browser to keep."""

    token: str
    seconds: int


NO_TOKEN = CookieToken("", 0)


def cookie_name(scheme: str, *, waiting: bool = False) -> str:
    return ("__Host-dicehall" if scheme == "https" else "dicehall") + ("-guest" if waiting else "")


def read_token(cookies: Mapping[str, str], scheme: str, *, waiting: bool = False) -> str:
    return cookies.get(cookie_name(scheme, waiting=waiting), "")


def set_cookie(scope: Scope, cookie: CookieToken, *, waiting: bool = False) -> None:
    scope.setdefault(_PENDING, {})[cookie_name(scope["scheme"], waiting=waiting)] = cookie


def pending_cookies(scope: Scope) -> list[str]:
    flags = "Path=/; HttpOnly; SameSite=Lax" + ("; Secure" if scope["scheme"] == "https" else "")
    return [
        f"{name}={cookie.token}; Max-Age={cookie.seconds}; {flags}"
        for name, cookie in scope.get(_PENDING, {}).items()
    ]
