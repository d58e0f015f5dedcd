"""Reading a club's tables: one week whole, or the champions of many."""

from collections.abc import Mapping, Sequence
from typing import Literal

from dicehall.accounts.records import Player
from dicehall.clubs import lookup
from dicehall.clubs.records import Club, Results
from dicehall.clubs.results import Cards, gather, stored_snapshots
from dicehall.clubs.scoring import ranks, total
from dicehall.clubs.views import ClubMember, ClubRow, ClubWeek, PastWeek, PastWeeks
from dicehall.clubs.weeks import monday_of, mondays, oldest_open_week
from dicehall.core.days import Day, day_at, parse_day
from dicehall.core.errors import Refusal, bad_cursor
from dicehall.services.hall import Hall

PAGE = 20

Table = Literal["dice", "puzzles"]
_TABLES: tuple[Table, Table] = ("dice", "puzzles")


def week(hall: Hall, player: Player, club_id: str, monday: Day) -> ClubWeek:
    club = lookup.as_member(hall, player, club_id)
    if monday != monday_of(monday):
        raise Refusal("invalid", f"A week is named by its Monday, such as {monday_of(monday)}.")
    if not club.first_week <= monday <= day_at(hall.now()):
        raise Refusal("not_found", f"The club's weeks run from {club.first_week} to this one.")
    closed = monday < oldest_open_week(hall.now())
    results = _results(hall, club, [monday])[monday]
    names = lookup.named(hall, [each.player_id for each in results])
    dice, puzzles = (_named(_rows(results, table), names) for table in _TABLES)
    return ClubWeek(closed=closed, dice=dice, puzzles=puzzles)


def past_weeks(hall: Hall, player: Player, club_id: str, cursor: str | None) -> PastWeeks:
    club = lookup.as_member(hall, player, club_id)
    end = oldest_open_week(hall.now())
    page = mondays(club.first_week, min(end, _parse_cursor(cursor)) if cursor else end)[-PAGE:]
    champions = {
        monday: [_champions(results, table) for table in _TABLES]
        for monday, results in _results(hall, club, page[::-1]).items()
    }
    ids = {row.id for tables in champions.values() for rows in tables for row in rows}
    names = lookup.named(hall, ids)
    weeks = [
        PastWeek(monday=monday, dice=_named(dice, names), puzzles=_named(puzzles, names))
        for monday, (dice, puzzles) in champions.items()
    ]
    return PastWeeks(weeks=weeks, next=page[0] if page and page[0] > club.first_week else None)


def _results(hall: Hall, club: Club, weeks: list[Day]) -> dict[Day, Sequence[Results]]:
    """Writes nothing: until a closed week is sealed, its members and their cards still hold it."""
    snapshots = stored_snapshots(hall, club, weeks)
    settled_until = min(club.next_to_seal, oldest_open_week(hall.now()))
    settled = {
        monday: snapshot.results for monday, snapshot in snapshots.items() if monday < settled_until
    }
    cards = Cards.to_show(hall, club) if len(settled) < len(weeks) else Cards({}, {})
    return {
        monday: settled.get(monday)
        or gather(club, cards, monday, snapshots.get(monday), hall.now())
        for monday in weeks
    }


def _rows(results: Sequence[Results], table: Table) -> list[ClubRow]:
    """A table's rows, best first, and among equals the longest-standing."""
    days = [each.dice if table == "dice" else each.puzzles for each in results]
    totals = [total(each) for each in days]
    rows = [
        ClubRow(
            rank=rank,
            id=member.player_id,
            nickname=None,
            avatar=None,
            score=score,
            days=list(scores),
        )
        for member, scores, score, rank in zip(results, days, totals, ranks(totals), strict=True)
    ]
    return sorted(rows, key=lambda row: row.rank)


def _champions(results: Sequence[Results], table: Table) -> list[ClubRow]:
    return [row for row in _rows(results, table) if row.rank == 1 and row.score > 0]


def _named(rows: list[ClubRow], names: Mapping[str, ClubMember]) -> list[ClubRow]:
    return [row.model_copy(update=dict(names[row.id])) for row in rows]


def _parse_cursor(cursor: str) -> Day:
    try:
        return monday_of(parse_day(cursor))
    except ValueError:
        raise bad_cursor() from None
