"""The sign-in cookie. It is left on the request for the guard, so that refusals renew it too."""

from fastapi import Request
from starlette.types import Scope

from dicehall.api.headers import cookie_name
from dicehall.play.sessions import Ticket, Visitor

_PENDING = "dicehall.cookie"


def read_token(request: Request) -> str:
    return request.cookies.get(_name(request.scope), "")


def remember(request: Request, visitor: Visitor | None) -> None:
    if visitor and visitor.ticket:
        request.scope[_PENDING] = visitor.ticket


def forget(request: Request) -> None:
    request.scope[_PENDING] = Ticket("", 0)


def pending_cookie(scope: Scope) -> str | None:
    ticket: Ticket | None = scope.get(_PENDING)
    if ticket is None:
        return None
    cookie = f"{_name(scope)}={ticket.token}; Max-Age={ticket.seconds}; Path=/"
    return f"{cookie}; HttpOnly; SameSite=Lax" + ("; Secure" if _secure(scope) else "")


def _name(scope: Scope) -> str:
    return cookie_name(secure=_secure(scope))


def _secure(scope: Scope) -> bool:
    return bool(scope["scheme"] == "https")
