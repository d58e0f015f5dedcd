"""The sign-in cookie, and that of a guest who waits for an account to sign out.

They are left on the request for the guard, so that refusals renew them too.
"""

from fastapi import Request
from starlette.types import Scope

from dicehall.web.headers import CookieToken, cookie_name

_PENDING = "dicehall.cookies"
_NO_TOKEN = CookieToken("", 0)


def read_token(request: Request, *, waiting: bool = False) -> str:
    return request.cookies.get(_name(request.scope, waiting=waiting), "")


def remember(request: Request, cookie: CookieToken | None, *, waiting: bool = False) -> None:
    if cookie:
        _set(request.scope, cookie, waiting=waiting)


def forget(request: Request, *, waiting: bool = False) -> None:
    _set(request.scope, _NO_TOKEN, waiting=waiting)


def pending_cookies(scope: Scope) -> list[str]:
    flags = "Path=/; HttpOnly; SameSite=Lax" + ("; Secure" if _secure(scope) else "")
    return [
        f"{name}={cookie.token}; Max-Age={cookie.seconds}; {flags}"
        for name, cookie in scope.get(_PENDING, {}).items()
    ]


def _set(scope: Scope, cookie: CookieToken, *, waiting: bool) -> None:
    scope.setdefault(_PENDING, {})[_name(scope, waiting=waiting)] = cookie


def _name(scope: Scope, *, waiting: bool) -> str:
    return cookie_name(secure=_secure(scope)) + ("-guest" if waiting else "")


def _secure(scope: Scope) -> bool:
    return bool(scope["scheme"] == "https")
