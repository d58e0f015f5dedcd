"""What the routes share: who is calling, and the forms of their inputs."""

from fastapi import Request

from dicehall.accounts import visitors
from dicehall.accounts.records import Player
from dicehall.accounts.sessions import Visitor
from dicehall.core.errors import signed_out
from dicehall.services.hall import Hall
from dicehall.web import cookies


class Visit(Request):
    """Routes ask for the player themselves: a dependency that waits on the store costs a thread."""

    @property
    def hall(self) -> Hall:
        hall: Hall = self.app.state.hall
        return hall

    @property
    def ip(self) -> str:
        return self.client.host if self.client else ""

    @property
    def token(self) -> str:
        return cookies.read_token(self.cookies, self.scope["scheme"])

    def remember(self, visitor: Visitor | None, *, waiting: bool = False) -> None:
        """Sends the visitor's cookie with the answer, if it is new or renewed."""
        if visitor and visitor.cookie:
            cookies.set_cookie(self.scope, visitor.cookie, waiting=waiting)

    def anyone(self) -> Player | None:
        visitor = visitors.identify(self.hall, self.token)
        self.remember(visitor)
        if visitor:  # So that a guest who waits lasts as long as the sign-in.
            self.remember(self.waiting_guest(), waiting=True)
        return visitor.player if visitor else None

    def whoever_is_here(self) -> Player | None:
        """The caller, or the guest who waited for a sign-in that has now lapsed.

        Only a request that asks who is here brings them back, so they get none of an account's.
        """
        return self.anyone() or self.bring_guest_back()

    def player(self) -> Player:
        player = self.anyone()
        if player is None:
            raise signed_out()
        return player

    def waiting_guest(self) -> Visitor | None:
        return visitors.identify(self.hall, self._waiting_token)

    def bring_guest_back(self) -> Player | None:
        guest = visitors.reissue(self.hall, self._waiting_token)
        if guest is None:
            return None
        cookies.set_cookie(self.scope, cookies.NO_TOKEN, waiting=True)
        self.remember(guest)
        return guest.player

    def leave(self) -> None:
        if not self.bring_guest_back():
            cookies.set_cookie(self.scope, cookies.NO_TOKEN)

    @property
    def _waiting_token(self) -> str:
        return cookies.read_token(self.cookies, self.scope["scheme"], waiting=True)
