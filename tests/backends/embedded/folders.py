"""Data folders, and the accidents that befall them."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

from dicehall.accounts import mailboxes
from dicehall.backends.embedded.folder import DataFolder, new_secret
from dicehall.backends.embedded.heartbeat import Heartbeat
from tests.backends.embedded.backend import open_folder, upkeep_and_purge
from tests.support.players import new_account, play_today
from tests.support.process import DICEHALL

RELEASED = Path(__file__).parents[2] / "fixtures/releases/0.1/embedded/data"


def used_folder(path, clock):
    """Gives the folder, and the one account in it."""
    with open_folder(path, clock) as embedded:
        ana = new_account(embedded.hall, "Ana").player
        play_today(embedded.hall, ana)
    return DataFolder(path), ana


def released_folder(path):
    return DataFolder(shutil.copytree(RELEASED, path))


def crashed_folder(path, clock):
    """As a power cut leaves it. Its one account is in the log alone."""
    live = path.with_name("live")
    with open_folder(live, clock) as embedded:
        ana = new_account(embedded.hall, "Ana").player
        subprocess.run(["cp", "-a", live, path], check=True)  # Python's copy would drop our locks.
    shutil.rmtree(live)
    return DataFolder(path), ana


def has_account(path, clock, player):
    with open_folder(path, clock) as embedded:
        return mailboxes.mailbox_record(embedded.hall, player.address).player_id == player.key


def contents(path):
    return {each: each.is_file() and each.read_bytes() for each in path.rglob("*")}


@contextmanager
def read_only(path):
    """Gives the command that runs `dicehall` without root's right to write there all the same."""
    modes = {each: each.stat().st_mode for each in (path, *path.rglob("*"))}
    for each, mode in modes.items():
        each.chmod(mode & ~0o222)
    humble = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    try:
        yield [*humble, DICEHALL] if os.geteuid() == 0 else [DICEHALL]
    finally:
        for each, mode in modes.items():
            each.chmod(mode)


def _cut_short(folder):
    os.truncate(folder.database, folder.database.stat().st_size // 2)


def _overwrite_a_page(folder):
    with closing(sqlite3.connect(folder.database)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'board_rows'"
        (page,) = database.execute(query).fetchone()
    with folder.database.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"x" * 4096)


def _another_programs(folder):
    folder.database.unlink()
    with closing(sqlite3.connect(folder.database)) as database:
        database.execute("CREATE TABLE recipes (name)")


DAMAGE = {
    "an empty database": (lambda folder: folder.database.write_bytes(b""), "sqlite3 is empty"),
    "a database cut short": (_cut_short, "sqlite3 is damaged"),
    "an overwritten page": (_overwrite_a_page, "sqlite3 is damaged"),
    "another program's database": (_another_programs, "not a Dicehall database"),
    "an empty secret": (lambda folder: folder.secret.write_bytes(b""), "secret.key is missing"),
    "another folder's secret": (
        lambda folder: folder.secret.write_bytes(new_secret()),
        "secret.key is another folder's",
    ),
    "an empty signing key": (lambda folder: folder.signing_key.write_bytes(b""), "signing-key.pem"),
}
"""Each way to damage a folder, and what every command must then say."""


def run_server(path, clock, hours=0):
    """Starts the server on the folder, and lets it beat and tidy up once an hour."""
    with open_folder(path, clock) as embedded:
        heartbeat = Heartbeat(embedded.hall, embedded.store)
        for hour in range(hours + 1):
            clock.advance(hours=bool(hour))
            heartbeat.beat()
            upkeep_and_purge(embedded)
