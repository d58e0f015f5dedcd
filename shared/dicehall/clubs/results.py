"""A week's results, from its snapshot or from the members' cards."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from dicehall.clubs.records import Club, Days, Results, WeekSnapshot
from dicehall.clubs.weeks import days_of, monday_of, week_closes_at
from dicehall.core.days import Day, Instant, day_at
from dicehall.daily.records import Scorecard
from dicehall.puzzles.records import PuzzleCard
from dicehall.services.hall import Hall
from dicehall.store.unreadable import get_readable


class Cards(NamedTuple):
    """The members' scorecards and puzzle cards, by player id."""

    dice: dict[str, Scorecard]
    puzzles: dict[str, PuzzleCard]

    @classmethod
    def to_snapshot(cls, hall: Hall, club: Club) -> Self:
        read = hall.store.get_many
        return cls(read(Scorecard, club.members), read(PuzzleCard, club.members))

    @classmethod
    def to_show(cls, hall: Hall, club: Club) -> Self:
        dice = get_readable(hall.store, Scorecard, club.members)
        return cls(dice, get_readable(hall.store, PuzzleCard, club.members))

    def barred(self, player_id: str) -> bool:
        return player_id in self.dice and self.dice[player_id].withdrawn

    def added_to(self, known: Results, monday: Day) -> Results:
        if self.barred(known.player_id):
            return known
        dice, puzzles = self.dice.get(known.player_id), self.puzzles.get(known.player_id)
        return known.changed(
            dice=_filled(known.dice, dice.scores if dice else {}, monday),
            puzzles=_filled(known.puzzles, puzzles.scores if puzzles else {}, monday),
        )


def stored_snapshots(hall: Hall, club: Club, weeks: list[Day]) -> dict[Day, WeekSnapshot]:
    keys = {
        WeekSnapshot.key_for(club.key, each): each
        for each in weeks
        if each < club.never_sealed_from
    }
    return {
        keys[key]: snapshot for key, snapshot in hall.store.get_many(WeekSnapshot, keys).items()
    }


def gather(
    club: Club, cards: Cards, monday: Day, earlier: WeekSnapshot | None, now: Instant
) -> tuple[Results, ...]:
    """Reads a week from the cards. `earlier` is its snapshot, if the clock has gone back since.

    Either clock may be the wrong one, so the snapshot's results are kept: its cards may be gone.
    """
    sealed = {each.player_id: each for each in earlier.results} if earlier else {}
    if earlier is None or _was_premature(earlier, club, monday, now):
        counted = {key: each for key, each in sealed.items() if not cards.barred(key)}
        sealed = {key: counted.get(key) or Results(player_id=key) for key in club.members}
    return tuple(cards.added_to(each, monday) for each in sealed.values())


def _was_premature(snapshot: WeekSnapshot, club: Club, monday: Day, now: Instant) -> bool:
    """Whether a fast clock took the snapshot, so that the week belongs to today's members."""
    changed_at = club.members_changed_at
    changed_in_it = monday <= monday_of(day_at(changed_at)) and changed_at < week_closes_at(monday)
    return now < snapshot.sealed_at or changed_in_it


def _filled(known: Days, scores: Mapping[Day, int], monday: Day) -> Days:
    days = zip(days_of(monday), known, strict=True)
    return tuple(scores.get(day) if score is None else score for day, score in days)
