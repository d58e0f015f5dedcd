"""What `dicehall moderate suspects` says of those who seem to know the ranked dice."""

import sys
from collections.abc import Iterator
from math import floor, log10
from statistics import fmean

from dicehall.daily.scout_odds import NAMED_FROM, poor_throws
from dicehall.daily.suspects import DEFAULT_TOP, Scout, Search, Turn, find_scouts
from dicehall.services.hall import Hall
from dicehall.services.moderation import NAMELESS, SuspectsReport

_EXAMPLES = 3


def report_suspects(hall: Hall, top: int | None) -> SuspectsReport:
    top = top or DEFAULT_TOP
    search = find_scouts(hall, top, _show_progress)
    _overwrite("")
    paragraphs = [*map(_scout_lines, search.scouts), _search_lines(search, top)]
    return SuspectsReport(paragraphs, names_anyone=bool(search.scouts))


def _scout_lines(scout: Scout) -> Iterator[str]:
    turns = scout.turns
    poor = poor_throws(turn.reading for turn in turns.values())
    average = fmean(turn.shown.score for turn in turns.values())
    yield (
        f"{scout.nickname or NAMELESS} (id {scout.player_id}) seems to know the ranked dice. "
        f"An honest player's chance of such luck is at most 1 in {_rounded_down(scout.odds)}."
    )
    yield (
        f"  {len(turns)} turns averaged {average:.1f} points. Perfect honest play averages 31.4."
    )
    yield (
        f"  {len(poor)} poor holds gave away {sum(each.cost for each in poor):.0f} points. "
        f"The throws after them brought {sum(each.luck for each in poor):+.0f} points of luck, "
        "which should average 0."
    )
    yield "  The most telling turns, throw by throw, with held dice in [brackets]:"
    telling = sorted(turns, key=lambda day: min(turns[day].reading.winnings))[-_EXAMPLES:]
    for day in sorted(telling):
        yield f"    {day}: {_line(turns[day])}"


def _line(turn: Turn) -> str:
    shown = turn.shown
    rolls = (
        " ".join(f"[{face}]" if at in hold else str(face) for at, face in enumerate(roll))
        for roll, hold in zip(shown.throws, (*shown.holds, ()), strict=True)
    )
    cost = sum(each.cost for each in turn.reading.throws)
    return f"{' > '.join(rolls)} scored {shown.score}; its holds gave away {cost:.1f}"


def _search_lines(search: Search, top: int) -> Iterator[str]:
    accounts = f"{search.examined:,} account{'' if search.examined == 1 else 's'}"
    examined = f"Examined {accounts}, from {search.days[0]} to {search.days[-1]}."
    if search.scouts:
        yield (
            f"{examined} Chance alone names at most 1 honest account in {NAMED_FROM:,}. "
            "A scout's evidence keeps growing, so if in doubt, look again next week."
        )
    else:
        yield f"No account's holds show that it knew the ranked dice. {examined}"
    if not search.whole:
        yield f"Only the top {top:,} of each week's board were examined. --top N looks further."


def _rounded_down(odds: float) -> str:
    """Rounds down to two figures, which keeps "at most" true."""
    if odds >= 1e9:
        return "a billion"
    unit = 10 ** (floor(log10(odds)) - 1)
    return f"{int(odds // unit * unit):,}"


def _show_progress(examined: int) -> None:
    _overwrite(f"Examining ranked turns: {examined:,} accounts so far")


def _overwrite(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
