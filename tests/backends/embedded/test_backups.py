"""`backup` and `restore` on a bad day."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from resource import RLIMIT_FSIZE, setrlimit
from stat import S_IMODE

import pytest

from dicehall.accounts import deletion
from dicehall.backends.embedded.database import BUSY_SECONDS
from tests.backends.embedded.backend import open_folder, upkeep_and_purge
from tests.backends.embedded.folders import (
    contents,
    crashed_folder,
    has_account,
    read_only,
    released_folder,
    used_folder,
)
from tests.support.players import new_account
from tests.support.process import DICEHALL


@pytest.fixture
def backup(dicehall, tmp_path, clock):
    """Its path, and the account in it."""
    folder, ana = used_folder(tmp_path / "source", clock)
    dicehall("backup", tmp_path / "monday", "--data", folder.path)
    return tmp_path / "monday", ana


@pytest.mark.slow
@pytest.mark.parametrize("make", [used_folder, crashed_folder])
def test_a_backup_needs_to_write_nothing_in_the_data_folder(tmp_path, clock, make):
    folder, ana = make(tmp_path / "data", clock)
    with read_only(folder.path) as command:
        subprocess.run([*command, "backup", tmp_path / "copy", "--data", folder.path], check=True)
    assert has_account(tmp_path / "copy", clock, ana)


@pytest.mark.slow
@pytest.mark.parametrize("make", [used_folder, crashed_folder])
def test_a_backup_takes_no_room_in_the_data_folder(dicehall, tmp_path, clock, make):
    folder, ana = make(tmp_path / "data", clock)
    folder.log_index.unlink(missing_ok=True)
    os.utime(folder.path, (0, 0))
    before = contents(folder.path)
    dicehall("backup", tmp_path / "copy", "--data", folder.path)
    assert (contents(folder.path), folder.path.stat().st_mtime) == (before, 0)
    assert has_account(tmp_path / "copy", clock, ana)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_copy_that_runs_out_of_room_leaves_nothing(backup, tmp_path, command):
    arguments = {"backup": [tmp_path / "copy"], "restore": [backup[0]]}[command]
    before = contents(tmp_path)
    done = subprocess.run(
        [DICEHALL, command, *arguments, "--data", tmp_path / "source"],
        preexec_fn=partial(setrlimit, RLIMIT_FSIZE, (8192, 8192)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # Or a module's would be cut short too.
        capture_output=True,
        text=True,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "could not be written" in line) == (1, True)
    assert contents(tmp_path) == before


def test_a_long_backup_holds_up_neither_the_upkeep_nor_a_write(tmp_path, clock):
    with open_folder(tmp_path, clock) as embedded, ThreadPoolExecutor() as pool:
        ana = new_account(embedded.hall, "Ana").player
        with closing(sqlite3.connect(embedded.folder.database)) as backup:
            backup.execute("BEGIN").execute("SELECT * FROM records").fetchall()
            deletion.delete(embedded.hall, ana.key)
            upkeep = pool.submit(upkeep_and_purge, embedded)
            while not upkeep.done():
                pool.submit(new_account, embedded.hall, None).result(BUSY_SECONDS / 2)
            upkeep.result()
        upkeep_and_purge(embedded)
        assert (tmp_path / "dicehall.sqlite3-wal").stat().st_size == 0


@pytest.mark.slow
def test_restoring_over_a_crashed_folder_keeps_that_beside_it(dicehall, backup, tmp_path, clock):
    (path, ana), (folder, other) = backup, crashed_folder(tmp_path / "data", clock)
    untouched = contents(path)
    said = dicehall("restore", path, "--data", folder.path)
    (aside,) = tmp_path.glob("data.before-restore-*")
    assert str(aside) in said
    assert {S_IMODE(each.stat().st_mode) for each in folder.path.iterdir()} == {0o600}
    assert has_account(folder.path, clock, ana)
    assert has_account(aside, clock, other)
    assert contents(path) == untouched


@pytest.mark.slow
def test_a_restore_can_be_undone_by_another(dicehall, backup, tmp_path, clock):
    folder, other = crashed_folder(tmp_path / "data", clock)
    dicehall("restore", backup[0], "--data", folder.path)
    dicehall("restore", *tmp_path.glob("data.before-restore-*"), "--data", folder.path)
    assert has_account(folder.path, clock, other)
    assert len(list(tmp_path.glob("data.before-restore-*"))) == 2


def test_a_released_folder_restores_to_a_new_machine(dicehall, tmp_path):
    released = released_folder(tmp_path / "old")
    dicehall("restore", released.path, "--data", tmp_path / "new/data")
    dicehall("migrate", "--data", tmp_path / "new/data")
    assert "id" in dicehall("moderate", "bar", "Ana", "--data", tmp_path / "new/data")


@pytest.mark.parametrize("lost", [["database"], ["database", "secret"], ["secret", "signing_key"]])
def test_a_folder_that_has_lost_files_is_restored_over(dicehall, backup, tmp_path, clock, lost):
    folder, _ = used_folder(tmp_path / "data", clock)
    for name in lost:
        getattr(folder, name).unlink()
    dicehall("restore", backup[0], "--data", folder.path)
    assert has_account(folder.path, clock, backup[1])


def test_a_restore_follows_a_link_and_keeps_the_owner(dicehall, backup, tmp_path, clock):
    folder, _ = used_folder(tmp_path / "disk/data", clock)
    owner = os.geteuid() or 4321
    os.chown(folder.path, owner, -1)
    (tmp_path / "link").symlink_to(folder.path)
    dicehall("restore", backup[0], "--data", tmp_path / "link")
    assert {each.stat().st_uid for each in (folder.path, *folder.path.iterdir())} == {owner}
    assert has_account(folder.path, clock, backup[1])


def test_a_folder_that_is_being_served_is_not_restored_over(failure, backup, tmp_path, clock):
    with open_folder(tmp_path / "data", clock):
        assert "being served" in failure("restore", backup[0], "--data", tmp_path / "data")
    assert not list(tmp_path.glob("data.*"))


@pytest.mark.slow
def test_nor_is_one_that_the_first_release_has_open(failure, backup, tmp_path):
    folder = released_folder(tmp_path / "data")
    script = """
import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript("PRAGMA journal_mode = WAL; SELECT * FROM records")
input("open\\n")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script, folder.database], **pipes) as release:
        release.stdout.readline()
        assert "being served" in failure("restore", backup[0], "--data", folder.path)


@pytest.mark.parametrize(
    ("source", "target", "complaint"),
    [
        ("typo", "source", "is not a backup"),
        ("monday/dicehall.sqlite3", "source", "is not a backup"),
        ("monday", "letters", "holds no Dicehall data"),
        ("monday", "letters/dear.txt", "holds no Dicehall data"),
        ("monday", "letters/dear.txt/data", "Cannot restore"),
        ("monday", "monday", "the backup itself"),
        ("monday", "here", "you are in it"),
    ],
)
def test_a_restore_given_the_wrong_folder_changes_nothing(
    failure, backup, tmp_path, monkeypatch, source, target, complaint
):
    (tmp_path / "letters").mkdir()
    (tmp_path / "letters/dear.txt").write_text("Dear Ana")
    (tmp_path / "letters/secret.key").write_text("Another program's")
    monkeypatch.chdir(released_folder(tmp_path / "here").path)
    before = contents(tmp_path)
    assert complaint in failure("restore", tmp_path / source, "--data", tmp_path / target)
    assert contents(tmp_path) == before
