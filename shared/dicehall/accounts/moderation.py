"""What an operator can do about a player."""

from dicehall.accounts import deletion, renaming
from dicehall.accounts.addresses import parse_address
from dicehall.accounts.hooks import players_behind_link
from dicehall.accounts.mailboxes import account_at, mailbox_record
from dicehall.accounts.nicknames import claim_key
from dicehall.accounts.records import NicknameClaim, Player
from dicehall.core.errors import Refusal, no_such_match
from dicehall.core.ids import is_id
from dicehall.services.hall import Hall


def find_player(hall: Hall, nickname: str, link_id: str | None = None) -> str:
    """Finds an id by a nickname or an id. A guest's nickname is not unique, so it needs a link."""
    if link_id is None:
        return _by_nickname_or_id(hall, nickname)
    ids = [each for found in players_behind_link.answers(hall, link_id) for each in found]
    if not ids:
        raise no_such_match()
    for player in hall.store.get_many(Player, ids).values():
        if claim_key(player.name_in_matches or "") == claim_key(nickname):
            return player.key
    raise Refusal("not_found", "Nobody in that match has that nickname.")


def _by_nickname_or_id(hall: Hall, typed: str) -> str:
    """Finds an account. An id makes a valid nickname, so one could stand in another's way."""
    claim = hall.store.get(NicknameClaim, claim_key(typed))
    player = hall.store.get(Player, typed) if is_id(typed) else None
    if claim and player and claim.player_id != player.key:
        advice = f"`reset-nickname {typed.swapcase()}` frees it, since only ids have a case."
        raise Refusal("invalid", f"That is one player's id, and another's nickname. {advice}")
    if claim:
        return claim.player_id
    if player:
        return player.key
    raise Refusal("not_found", "No account has that nickname. For a guest, name their match.")


def reset_nickname(hall: Hall, player_id: str) -> None:
    """Clears the nickname. The player must choose another to play ranked or open a match."""
    renaming.set_nickname(hall, player_id, None)


def delete_account(hall: Hall, typed_address: str) -> Player:
    """Deletes the account at an address, which is what an owner who cannot sign in can prove."""
    address = parse_address(typed_address)
    player = account_at(hall, mailbox_record(hall, address))
    if player is None:
        raise Refusal("not_found", "No account has that address.")
    if str(player.address).lower() != address.lower():  # Another spelling may be someone else's.
        detail = f"No account has exactly that address. The nearest is {player.address}."
        raise Refusal("not_found", detail)
    deletion.delete(hall, player.key)
    return player
