"""Times the migration of a data folder: `python -m bench.migration [--players N] [--folder DIR]`.

The records are those of version 0.2's fixture, under new ids. Every account has a mailbox, a
nickname, cards, progress, three attempts and a match, of which one in ten is open and half are
rated. Half of the nicknames have no skeleton, as 0.1 left them. A third of the accounts have a
rating of 20 matches, and a fifth are in a club. The time is that of the whole command, with its
check and its copy of the folder.
"""

import argparse
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicehall.accounts.lookalikes import coarse_skeletons
from dicehall.core.ids import digest
from tests.promises.releases import RELEASES
from tests.promises.stores import saved_records

Body = dict[str, Any]

RELEASE = RELEASES / "0.2/embedded"
CLUB_SIZE = 20
FAR_OFF = 2**32
MEASURED = "from dicehall.cli import main; main(); print(open('/proc/self/status').read())"


def id_of(kind: str, number: int) -> str:
    return digest(f"{kind} {number}")[:17]


class Population:
    def __init__(self) -> None:
        self._saved: list[tuple[str, Body]] = saved_records(RELEASE, "embedded")
        self._finished = self._fullest("match", having="finished_at")
        self._open = self._fullest("match", having="invited") | {"deadline": FAR_OFF}
        self._usual = {collection: self._fullest(collection) for collection, _ in self._saved}

    def records_of(self, number: int) -> Iterator[tuple[str, Body]]:
        for collection, fields in (*self._account(number), *self._match(number)):
            yield collection, self._usual[collection] | fields

    def _account(self, number: int) -> Iterator[tuple[str, Body]]:
        own, name = {"key": id_of("player", number)}, f"Player {number}"
        first = number - number % CLUB_SIZE
        clubs = [id_of("club", first)] if first % (5 * CLUB_SIZE) == 0 else []
        yield "player", own | {"nickname": name, "address": f"{number}@example.com", "clubs": clubs}
        yield from ((each, own) for each in ("scorecard", "puzzle-card", "progress"))
        for claim in "mailbox", "nickname":
            yield claim, {"key": digest(name), "player_id": own["key"]}
        for day in range(1, 4):
            yield "attempt", {"key": f"2027-02-0{day}:{own['key']}"}
        if number % 2:
            yield "outline", {"key": digest(*coarse_skeletons(name)), "player_ids": [own["key"]]}
        if number % 3 == 0:
            yield "rating", own | {"matches": 20, "latest": self._usual["rating"]["latest"] * 20}
            yield "reminder", {"key": f"listed/{FAR_OFF:011d}-{own['key']}", "subject": own["key"]}
        if clubs and number == first:
            members = [id_of("player", first + each) for each in range(CLUB_SIZE)]
            yield "club", {"key": clubs[0], "members": members}
            yield "reminder", {"key": f"club/{FAR_OFF:011d}-{clubs[0]}", "subject": clubs[0]}

    def _match(self, number: int) -> Iterator[tuple[str, Body]]:
        key, is_open = id_of("match", number), number % 10 == 0
        seats = [id_of("player", number + each) for each in range(1 if is_open else 2)]
        match = self._open if is_open else self._finished
        yield (
            "match",
            {"finished_at": None, **match} | {"key": key, "seats": seats, "rated": number % 2 == 0},
        )
        for seat in seats:
            place = f"{seat}/{round(match['created_at'] * 1000):013d}-{key}"
            yield "seating", {"key": place, "match_id": key}
            if is_open:
                yield "pin", {"key": f"open:{place}", "match_id": key}

    def _fullest(self, collection: str, having: str = "key") -> Body:
        found = (body for its, body in self._saved if its == collection and having in body)
        return max(found, key=lambda body: len(str(body)))


def build(folder: Path, players: int) -> None:
    shutil.copytree(RELEASE / "data", folder)
    population = Population()
    rows = (
        (
            collection,
            body["key"],
            "0" * 16,
            json.dumps(body, separators=(",", ":")),
            body.get("expires_at"),
        )
        for number in range(players)
        for collection, body in population.records_of(number)
    )
    with closing(sqlite3.connect(folder / "dicehall.sqlite3")) as database, database:
        database.executemany("INSERT INTO records VALUES (?, ?, ?, ?, ?)", rows)


def measure(folder: Path) -> tuple[float, float, float]:
    """Gives the seconds, those of CPU, and the peak megabytes of `dicehall migrate`, on Linux."""
    os.sync()
    began, command = (
        time.monotonic(),
        [sys.executable, "-c", MEASURED, "migrate", "--data", str(folder)],
    )
    cpu_before = sum(os.times()[2:4])
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Not migrated" not in done.stderr, done.stderr
    peak = int(re.findall(r"VmHWM:\s*(\d+)", done.stdout)[0]) / 1024
    return time.monotonic() - began, sum(os.times()[2:4]) - cpu_before, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--players", type=int, default=100_000, help="and a tenth as many")
    parser.add_argument("--folder", type=Path, help="on the disk to be measured")
    options = parser.parse_args()
    print("| players | database, MB | seconds | of CPU | peak memory, MB |\n|---|---|---|---|---|")
    for players in options.players // 10, options.players:
        with TemporaryDirectory(dir=options.folder) as scratch:
            build(folder := Path(scratch, "data"), players)
            size = (folder / "dicehall.sqlite3").stat().st_size / 10**6
            seconds, cpu, peak = measure(folder)
        print(f"| {players:,} | {size:,.0f} | {seconds:.1f} | {cpu:.1f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main()
