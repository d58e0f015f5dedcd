"""The running score between two players. Each match keeps a copy, so showing it reads nothing."""

from contextlib import suppress

from dicehall.core.days import DAY
from dicehall.matches.lifecycle import new_status, winner_of
from dicehall.matches.records import Match, RunningScore
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Erase
from dicehall.store.record import Record
from dicehall.store.unreadable import Unreadable

KEPT_FOR = 365 * DAY


class Rivalry(Record):
    """The finished matches between two players, in the order of their ids in its key."""

    collection = "rivalry"

    wins: tuple[int, int] = (0, 0)
    draws: int = 0

    @staticmethod
    def key_for(player_ids: tuple[str, ...]) -> str:
        return ":".join(sorted(player_ids))


def with_running_score(
    hall: Hall, before: Match | None, after: Match
) -> tuple[Match, list[Change]]:
    if after.against_computer:
        return after, []
    became = new_status(before, after)
    with suppress(Unreadable):  # A match is worth more than its line in a newer version's score.
        if before and len(before.seats) == 2 and before.seats != after.seats:
            return after, _handed_over(hall, before.seats, after.seats)
        if became == "playing":
            return _noted(after, _read(hall, after.seats)), []
        if became == "finished":
            winner = winner_of(after)
            first, second, draws = (int(winner == each) for each in (0, 1, "draw"))
            rivalry = _added(hall, after.seats, RunningScore(wins=(first, second), draws=draws))
            return _noted(after, rivalry), [rivalry]
    return after, []


def _read(hall: Hall, seats: tuple[str, ...]) -> Rivalry:
    key = Rivalry.key_for(seats)
    stored = hall.store.get(Rivalry, key) or Rivalry(key=key)
    return (
        stored.changed(wins=(0, 0), draws=0) if uptime.has_surely_expired(hall, stored) else stored
    )


def _noted(match: Match, rivalry: Rivalry) -> Match:
    return match.changed(running_score=_by_seat(rivalry, match.seats))


def _by_seat(rivalry: Rivalry, seats: tuple[str, ...]) -> RunningScore:
    return RunningScore(wins=_turned(rivalry.wins, seats), draws=rivalry.draws)


def _turned(wins: tuple[int, int], seats: tuple[str, ...]) -> tuple[int, int]:
    """Reorders the wins, from the order of the seats to that of the ids, or back."""
    return wins if seats[0] < seats[1] else (wins[1], wins[0])


def _added(hall: Hall, seats: tuple[str, ...], more: RunningScore) -> Rivalry:
    rivalry, wins = _read(hall, seats), _turned(more.wins, seats)
    return rivalry.changed(
        wins=(rivalry.wins[0] + wins[0], rivalry.wins[1] + wins[1]),
        draws=rivalry.draws + more.draws,
        expires_at=hall.now() + KEPT_FOR,
    )


def _handed_over(hall: Hall, old_seats: tuple[str, ...], seats: tuple[str, ...]) -> list[Change]:
    """Moves a guest's whole score against someone to their account, with the first match."""
    old = _read(hall, old_seats)
    return [Erase(old), _added(hall, seats, _by_seat(old, old_seats))] if old.revision else []
