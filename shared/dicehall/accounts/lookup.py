"""Reading players for a view that names them."""

from dicehall.accounts.records import Player
from dicehall.services.hall import Hall
from dicehall.store.unreadable import Unreadable, get_readable


def find_players(hall: Hall, ids: set[str]) -> tuple[dict[str, Player], set[str]]:
    """Those who can be read, and the ids of those who are known to be erased."""
    try:
        players = hall.store.get_many(Player, ids)
    except Unreadable:
        return get_readable(hall.store, Player, ids), set()
    return players, ids - players.keys()
