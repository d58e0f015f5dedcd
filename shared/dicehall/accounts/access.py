"""The one check of who may act."""

from typing import Literal

from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal, signed_out

Need = Literal["a name", "an account", "a named account"]


def require(player: Player | None, need: Need, *, to: str) -> Player:
    """Gives the player, or refuses with what they must do first. `None` is one just deleted."""
    if player is None:
        raise signed_out()
    if need != "a name" and player.guest:
        raise Refusal("account_needed", f"Sign in with your email to {to}.")
    name = player.name_in_matches if need == "a name" else player.nickname
    if need != "an account" and name is None:
        raise Refusal("nickname_needed", f"Choose a nickname first, to {to}.")
    return player
