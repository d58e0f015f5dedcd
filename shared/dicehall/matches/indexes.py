"""The short lists of what awaits a player, which spare a poll from reading their whole history."""

from dicehall.matches.lifecycle import is_open
from dicehall.matches.records import Match, Pin
from dicehall.matches.seatings import SLACK
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase


def pin_keys(match: Match) -> set[str]:
    if is_open(match):
        awaited = filter(None, (*match.seats, match.invited))
        return {Pin.key_for("open", player_id, match) for player_id in awaited}
    return {Pin.key_for("unseen", match.seats[seat], match) for seat in match.unseen}


def new_pin(key: str, match: Match) -> Pin:
    return Pin(key=key, match_id=match.key, expires_at=(match.expires_at or 0) + SLACK)


def pin_changes(hall: Hall, before: Match | None, after: Match) -> list[Change]:
    """Leaves the match with exactly its own pins, each of which outlives it."""
    keys, old_keys = pin_keys(after), pin_keys(before) if before else set()
    if before and keys == old_keys and before.expires_at == after.expires_at:
        return []
    stored = hall.store.get_many(Pin, keys | old_keys) if before else {}
    changes: list[Change] = [Erase(pin) for key, pin in stored.items() if key not in keys]
    for key in sorted(keys):
        fresh, pin = new_pin(key, after), stored.get(key)
        if pin is None:
            changes.append(fresh)
        elif (pin.expires_at or 0) < (after.expires_at or 0):
            changes.append(pin.changed(expires_at=fresh.expires_at))
    return changes
