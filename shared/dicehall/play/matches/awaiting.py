"""What awaits a player: open matches, rematch offers and unseen results."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dicehall.play.hall import Hall
from dicehall.play.matches import lookup
from dicehall.play.matches.lifecycle import READABLE_TIME, is_open, overdue
from dicehall.play.matches.pins import new_pin, pin_keys
from dicehall.play.views import MatchList
from dicehall.rules.days import DAY
from dicehall.storage.matches import Match, Pin, PinCheck, Seating, Shelf, place_of
from dicehall.storage.store import Change, Conflict, Erase, StoreUnavailable
from dicehall.storage.unreadable import get_readable, readable_pages

__all__ = ["open_matches"]

CHECK_EVERY = DAY
"""Version 0.1 pins nothing, and may run again during a rollout or after going back."""
READ_AT_ONCE = 100
WRITTEN_AT_ONCE = 25


def open_matches(hall: Hall, player_id: str, cursor: str | None) -> MatchList:
    lookup.check_cursor(cursor)
    size = lookup.PAGE
    missed = [each for each in _pin_missed(hall, player_id) if place_of(each) < (cursor or "~")]
    pinned = islice(_pinned(hall, "open", player_id, cursor), size + 1)
    by_place = {place_of(match): match for match in (*missed, *pinned)}
    places = sorted(by_place, reverse=True)
    unseen = [] if cursor else list(islice(_pinned(hall, "unseen", player_id, None), size))
    views = lookup.show_all(hall, [*(by_place[each] for each in places[:size]), *unseen], player_id)
    return MatchList(
        matches=[view for view in views if not view.invited and not view.unseen],
        offers=[view for view in views if view.invited],
        unseen=[view for view in views if view.unseen],
        next=places[size - 1] if len(places) > size else None,
    )


def _pinned(hall: Hall, shelf: Shelf, player_id: str, before: str | None) -> Iterator[Match]:
    """Newest first. It drops any pin that version 0.1 left behind in ending its match."""
    group = Pin.group_for(shelf, player_id)
    for pins in readable_pages(hall.store, Pin, group, size=lookup.PAGE + 1, before=before):
        stored = get_readable(hall.store, Match, (pin.match_id for pin in pins))
        for pin in pins:
            read = stored.get(pin.match_id)
            match = lookup.settled(hall, read) if read else None
            if match and pin.key in pin_keys(match):
                yield match
            elif match and match is read:  # Settling it would have erased the pin already.
                _try_to_commit(hall, Erase(pin))


def _pin_missed(hall: Hall, player_id: str) -> list[Match]:
    """The open matches that had no pin. They are listed even if the store takes no writes."""
    now, check = hall.now(), get_readable(hall.store, PinCheck, [player_id]).get(player_id)
    if check and check.alive(now):
        return []
    missed = list(_unpinned(hall, player_id))
    pins = [new_pin(Pin.key_for("open", player_id, match), match) for match in missed]
    starts = range(0, len(pins), WRITTEN_AT_ONCE)
    if all(_try_to_commit(hall, *pins[start : start + WRITTEN_AT_ONCE]) for start in starts):
        check = check or PinCheck(key=player_id)
        _try_to_commit(hall, check.changed(expires_at=now + CHECK_EVERY))
    return missed


def _unpinned(hall: Hall, player_id: str) -> Iterator[Match]:
    now, group = hall.now(), Pin.group_for("open", player_id)
    for seatings in readable_pages(hall.store, Seating, player_id, size=READ_AT_ONCE):
        # A seating outlives its match, which outlives its deadline by READABLE_TIME.
        ids = {
            f"{group}/{each.place}": each.match_id
            for each in seatings
            if each.alive(now + READABLE_TIME)
        }
        pinned = get_readable(hall.store, Pin, ids)
        found = get_readable(hall.store, Match, (ids[key] for key in ids.keys() - pinned.keys()))
        yield from (match for match in found.values() if is_open(match) and not overdue(match, now))


def _try_to_commit(hall: Hall, *changes: Change) -> bool:
    with suppress(Conflict, StoreUnavailable):  # A later request will.
        hall.store.commit(*changes)
        return True
    return False
