"""Reading the players whom a match's view names."""

from dicehall.play.hall import Hall
from dicehall.storage.accounts import Player
from dicehall.storage.unreadable import Unreadable, get_readable


def find_players(hall: Hall, ids: set[str]) -> tuple[dict[str, Player], set[str]]:
    """Those who can be read, and the ids of those who are known to be erased."""
    try:
        players = hall.store.get_many(Player, ids)
    except Unreadable:
        return get_readable(hall.store, Player, ids), set()
    return players, ids - players.keys()
