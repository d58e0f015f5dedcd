"""What the routes share: who is calling, and the forms of their inputs."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic import BeforeValidator

from dicehall.api import cookies
from dicehall.play import sessions
from dicehall.play.hall import Hall
from dicehall.play.refusal import signed_out
from dicehall.rules.days import parse_day
from dicehall.storage.accounts import Player


@dataclass
class _Visit:
    """Routes ask for the player themselves: a dependency that waits on the store costs a thread."""

    request: Request
    hall: Hall

    @property
    def ip(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def token(self) -> str:
        return cookies.read_token(self.request)

    def anyone(self) -> Player | None:
        visitor = sessions.identify(self.hall, self.token)
        cookies.remember(self.request, visitor)
        return visitor.player if visitor else None

    def player(self) -> Player:
        player = self.anyone()
        if player is None:
            raise signed_out()
        return player


async def _visit(request: Request) -> _Visit:
    return _Visit(request, request.app.state.hall)


Visit = Annotated[_Visit, Depends(_visit)]
DayInPath = Annotated[date, BeforeValidator(parse_day)]
Cursor = Annotated[str | None, Query(max_length=64, description="The `next` of the last page")]


def share(response: Response, seconds: int) -> None:
    """Only for answers that do not depend on the caller."""
    response.headers["Cache-Control"] = f"public, max-age={seconds}"
