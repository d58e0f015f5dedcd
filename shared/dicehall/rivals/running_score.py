"""Counts each finished match. A match keeps a copy of the score, so showing it reads nothing."""

from contextlib import suppress

from dicehall.accounts.lookup import find_players
from dicehall.matches.lifecycle import new_status, winner_of
from dicehall.matches.records import Match, RunningScore
from dicehall.rivals import storage
from dicehall.rivals.records import RivalEntry, Rivalry
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.unreadable import Unreadable, readable_group


def with_running_score(
    hall: Hall, before: Match | None, after: Match
) -> tuple[Match, list[Change]]:
    if after.against_computer:
        return after, []
    became = new_status(before, after)
    with suppress(Unreadable):  # A match is worth more than its line in a newer version's score.
        if became == "playing":
            return _noted(after, storage.read(hall, *after.seats)), []
        # Whoever a party's host has removed must not come back as their opponent's rival.
        if became == "finished" and not after.removed:
            return _counted(hall, after)
    return after, []


def _counted(hall: Hall, match: Match) -> tuple[Match, list[Change]]:
    seat = winner_of(match)
    winner = sorted(match.seats).index(match.seats[seat]) if isinstance(seat, int) else None
    players, deleted = find_players(hall, set(match.seats))
    if deleted:  # Their scores are erased, and this must not bring one back.
        return _noted(match, _as_it_began(match).with_result(winner, hall.now())), []
    before = storage.read(hall, *match.seats)
    positions = [_first_position(hall, before, side) for side in (0, 1)]
    after = before.with_result(winner, hall.now()).changed(positions=positions)
    changes = [*storage.writing(hall, before, after), *storage.guarding(before, players)]
    return _noted(match, after), changes


def _first_position(hall: Hall, rivalry: Rivalry, side: int) -> int:
    """A position at the head of that side's list. One already there stays, to save two writes."""
    head = readable_group(hall.store, RivalEntry, rivalry.player_ids[side], limit=1)
    if head and head[0].key == rivalry.entry_keys[side]:
        return head[0].position
    taken = max(rivalry.positions[side], head[0].position if head else 0)
    return max(round(hall.clock() * 1000), taken + 1)


def _as_it_began(match: Match) -> Rivalry:
    score = match.running_score or RunningScore(wins=(0, 0), draws=0)
    wins = _reordered(score.wins, match)
    return Rivalry(key=Rivalry.key_for(*match.seats), wins=wins, draws=score.draws)


def _noted(match: Match, rivalry: Rivalry) -> Match:
    score = RunningScore(wins=_reordered(rivalry.wins, match), draws=rivalry.draws)
    return match.changed(running_score=score)


def _reordered(wins: tuple[int, int], match: Match) -> tuple[int, int]:
    """Turns wins by seat into wins by side, or back."""
    return wins if match.seats[0] < match.seats[1] else (wins[1], wins[0])
