"""Keeps an account's progress as a log, which each device reads to its end before adding to it.

So the log's order says which device came first, and a request that is repeated adds nothing.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple
from zlib import crc32

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.days import HOUR
from dicehall.core.errors import Refusal, signed_out
from dicehall.core.models import Body, View
from dicehall.progress import shapes
from dicehall.progress.limits import MAX_LOG_BYTES, progress_limits
from dicehall.progress.records import ProgressEntry, ProgressLog, ProgressPage
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.retries import retried

PAGE_BYTES = 3500
"""Entries past this move to a page, which keeps the log's record within one DynamoDB read unit."""
PAGES_AT_ONCE = 12
CURSOR_PATTERN = r"^[0-9]{1,7}\.[0-9a-f]{1,8}$"


class OfferedRecord(Body):
    """Checked later, so that a bad one is refused alone."""

    section: str
    id: str
    value: Any


class ProgressRecord(View):
    section: str
    id: str
    value: dict[str, Any]


class RefusedRecord(View):
    index: int
    """Its place among the records sent, from 0."""
    section: str
    id: str
    code: Literal["invalid", "full"]
    detail: str


class ProgressNews(View):
    records: list[ProgressRecord]
    cursor: str
    remaining: int
    """How many more records follow the cursor."""
    restarted: bool
    """The cursor given is not of this log, as after a restored backup, so this is its start."""
    stored: bool = False
    """Whether the records sent were added, but for the `refused`."""
    refused: tuple[RefusedRecord, ...] = ()


class _Place(NamedTuple):
    """A place in a log. The checksum tells it from the same place in another."""

    passed: int = 0
    checksum: int = 0

    @classmethod
    def of(cls, cursor: str | None) -> "_Place":
        passed, checksum = (cursor or "0.0").split(".")
        return cls(int(passed), int(checksum, 16))

    def after(self, entries: Iterable[ProgressEntry]) -> "_Place":
        passed, checksum = self
        for entry in entries:
            text = json.dumps([entry.section, entry.id, entry.value])
            passed, checksum = passed + 1, crc32(text.encode(), checksum)
        return _Place(passed, checksum)

    @property
    def cursor(self) -> str:
        return f"{self.passed}.{self.checksum:x}"


def read(hall: Hall, player: Player, account: str, cursor: str | None) -> ProgressNews:
    return _news(hall, _log_of(hall, player, account), _Place.of(cursor))


@retried
def add(
    hall: Hall,
    player: Player,
    account: str,
    cursor: str | None,
    offered: Sequence[OfferedRecord],
    ip: str,
) -> ProgressNews:
    """Adds records to the log. A caller who is behind gets what they missed, and adds nothing."""
    log, place = _log_of(hall, player, account), _Place.of(cursor)
    if place != _start_of(log).after(log.entries):
        return _news(hall, log, place)
    entries, refused = _sort_out(offered, room=MAX_LOG_BYTES - log.size)
    if entries:
        _check_room(hall)
        hall.store.commit(*_extended(hall, log, entries, ip))
    end = place.after(entries).cursor
    return ProgressNews(
        records=[], cursor=end, remaining=0, restarted=False, stored=True, refused=tuple(refused)
    )


def _log_of(hall: Hall, player: Player, account: str) -> ProgressLog:
    require(player, "an account", to="keep your progress")
    if player.key != account:
        raise Refusal("stale", "Another account is signed in here now. Ask who it is.")
    log = hall.store.get(ProgressLog, player.key) or ProgressLog(key=player.key)
    if log.deleted:
        raise signed_out()
    return log


def _news(hall: Hall, log: ProgressLog, place: _Place, *, restarted: bool = False) -> ProgressNews:
    start, entries = _entries_around(hall, log, place.passed)
    seen = place.passed - start.passed
    if start.after(entries[:seen]) != place:
        if restarted:  # The pages were erased since the log was read.
            raise signed_out()
        return _news(hall, log, _Place(), restarted=True)
    news = entries[seen:]
    end = place.after(news)
    return ProgressNews(
        records=[ProgressRecord(section=e.section, id=e.id, value=e.value) for e in news],
        cursor=end.cursor,
        remaining=log.end - end.passed,
        restarted=restarted,
    )


def _entries_around(
    hall: Hall, log: ProgressLog, passed: int
) -> tuple[_Place, list[ProgressEntry]]:
    """An answer's worth, from the start of the page that this place is in."""
    runs: list[ProgressPage | ProgressLog] = []
    if passed < log.start:
        before = ProgressPage.name_for(passed)
        pages = hall.store.group(ProgressPage, log.key, limit=PAGES_AT_ONCE, before=before)
        runs += [page for page in pages if page.end <= log.start]
    if not runs or runs[-1].end == log.start:
        runs.append(log)
    return _start_of(runs[0]), [entry for run in runs for entry in run.entries]


def _start_of(run: ProgressPage | ProgressLog) -> _Place:
    return _Place(run.start, run.checksum)


def _sort_out(
    offered: Sequence[OfferedRecord], room: int
) -> tuple[list[ProgressEntry], list[RefusedRecord]]:
    taken: dict[tuple[str, str], ProgressEntry] = {}
    refused = []
    for index, record in enumerate(offered):
        section, id, value = record.section, record.id, record.value
        try:
            shapes.check(section, id, value)
        except ValueError as error:
            refused.append(_refusal(index, record, "invalid", f"Check this record: {error}."))
            continue
        if (section, id) in taken:
            continue
        size = shapes.size_of(section, id, value)
        if size > room:
            detail = f"An account keeps at most {MAX_LOG_BYTES // 10**6} MB of progress."
            refused.append(_refusal(index, record, "full", detail))
            continue
        room -= size
        taken[section, id] = ProgressEntry(section=section, id=id, value=value)
    return list(taken.values()), refused


def _refusal(
    index: int, record: OfferedRecord, code: Literal["invalid", "full"], detail: str
) -> RefusedRecord:
    # They are the caller's text, which may not be valid Unicode.
    texts = record.section, record.id, detail
    section, id, detail = (each.encode(errors="replace").decode() for each in texts)
    return RefusedRecord(index=index, section=section, id=id, code=code, detail=detail)


def _check_room(hall: Hall) -> None:
    if not hall.has_room_to_spare():
        detail = "The server is too short of room to keep progress. Send it again later."
        raise Refusal("unavailable", detail, retry_after=HOUR, reason="cannot_save")


def _extended(hall: Hall, log: ProgressLog, added: list[ProgressEntry], ip: str) -> list[Change]:
    """Bytes count against the limits as they move to a page, so a small sync stays one write."""
    log = log.changed(entries=(*log.entries, *added), size=log.size + _size_of(added))
    if (size := _size_of(log.entries)) <= PAGE_BYTES:
        return [log]
    spent = rate_limits.spend(hall, progress_limits(hall, log.key, ip), size)
    key = f"{log.key}/{ProgressPage.name_for(log.end)}"
    page = ProgressPage(key=key, start=log.start, checksum=log.checksum, entries=log.entries)
    end = _start_of(log).after(log.entries)
    return [page, log.changed(start=end.passed, checksum=end.checksum, entries=()), *spent]


def _size_of(entries: Iterable[ProgressEntry]) -> int:
    return sum(shapes.size_of(each.section, each.id, each.value) for each in entries)
