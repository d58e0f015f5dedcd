"""The sign-in cookie, and that of a guest who waits for an account to sign out.

They are left on the request for the guard, so that refusals renew them too.
"""

from fastapi import Request
from starlette.types import Scope

from dicehall.accounts.sessions import Ticket, Visitor
from dicehall.web.headers import cookie_name

_PENDING = "dicehall.cookies"
_NO_TICKET = Ticket("", 0)


def read_token(request: Request, *, waiting: bool = False) -> str:
    return request.cookies.get(_name(request.scope, waiting=waiting), "")


def remember(request: Request, visitor: Visitor | None, *, waiting: bool = False) -> None:
    if visitor and visitor.ticket:
        _set(request.scope, visitor.ticket, waiting=waiting)


def forget(request: Request, *, waiting: bool = False) -> None:
    _set(request.scope, _NO_TICKET, waiting=waiting)


def pending_cookies(scope: Scope) -> list[str]:
    flags = "Path=/; HttpOnly; SameSite=Lax" + ("; Secure" if _secure(scope) else "")
    return [
        f"{name}={ticket.token}; Max-Age={ticket.seconds}; {flags}"
        for name, ticket in scope.get(_PENDING, {}).items()
    ]


def _set(scope: Scope, ticket: Ticket, *, waiting: bool) -> None:
    scope.setdefault(_PENDING, {})[_name(scope, waiting=waiting)] = ticket


def _name(scope: Scope, *, waiting: bool) -> str:
    return cookie_name(secure=_secure(scope)) + ("-guest" if waiting else "")


def _secure(scope: Scope) -> bool:
    return bool(scope["scheme"] == "https")
