"""A data folder of an earlier format, as a host meets it."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import patch

import pytest

from dicehall.backends.embedded import backup
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.store import SqliteStore
from dicehall.store.interface import CannotWrite
from dicehall.store.migrations import FORMAT
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import contents, released_folder, used_folder

HOLDER = """
import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
print(database.execute("SELECT count(*) FROM records").fetchone(), flush=True)
sys.stdin.read()
"""


@pytest.fixture
def folder(tmp_path):
    return released_folder(tmp_path / "data")


def copy_in(folder):
    return DataFolder(folder.path / f"before-format-{FORMAT}")


def ask(folder, query):
    with closing(sqlite3.connect(folder.database)) as database, database:
        return database.execute(query).fetchall()


def format_of(folder):
    return ask(folder, "PRAGMA user_version")[0][0]


def records(folder):
    return ask(folder, "SELECT * FROM records")


def test_the_first_start_copies_it_and_says_where_and_the_next_says_nothing(folder, clock, capsys):
    before = records(folder)
    with open_folder(folder.path, clock):
        assert str(copy_in(folder).path) in capsys.readouterr().err
    assert (format_of(folder), format_of(copy_in(folder))) == (FORMAT, 1)
    assert records(copy_in(folder)) == before != records(folder)
    with open_folder(folder.path, clock):
        assert capsys.readouterr().err == ""


def test_a_disk_too_full_for_the_copy_changes_nothing(folder, failure):
    before = contents(folder.path)
    with patch.object(backup, "write_private", side_effect=OSError(28, "No space left")):
        assert "MB free, then try again" in failure("migrate", "--data", folder.path)
    assert contents(folder.path) == before


def test_one_that_fills_later_keeps_the_copy_and_can_go_on(folder, failure, dicehall):
    before, commit = records(folder), SqliteStore.commit

    def then_fill(*arguments):
        commit(*arguments)
        raise CannotWrite("database or disk is full")

    with patch.object(SqliteStore, "commit", then_fill):
        assert "Make room" in failure("migrate", "--data", folder.path)
    assert (format_of(folder), records(folder) != before) == (FORMAT, True)
    folder.path.chmod(0o700)
    assert "half migrated" in dicehall("check", "--data", folder.path)
    dicehall("migrate", "--data", folder.path)
    assert records(copy_in(folder)) == before


def test_a_copy_is_made_afresh_if_the_old_server_could_have_run_since(folder, failure, dicehall):
    with patch.object(SqliteStore, "set_format", side_effect=CannotWrite("the disk is full")):
        failure("migrate", "--data", folder.path)
    (cut_short := folder.path / f"{backup.SCRATCH}killed").mkdir()
    ask(folder, "DELETE FROM records WHERE collection = 'code'")
    before = records(folder)
    dicehall("migrate", "--data", folder.path)
    assert (records(copy_in(folder)), cut_short.exists()) == (before, False)


@pytest.mark.slow
def test_it_is_not_migrated_under_a_running_server(folder, failure):
    command, pipe = [sys.executable, "-c", HOLDER, folder.database], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        assert "Stop the older server" in failure("migrate", "--data", folder.path)
    assert (format_of(folder), copy_in(folder).path.exists()) == (1, False)


def test_backup_and_check_leave_it_as_it_is(folder, dicehall, tmp_path):
    folder.path.chmod(0o700)
    before = contents(folder.path)
    dicehall("backup", tmp_path / "backup", "--data", folder.path)
    assert f"migrate it to format {FORMAT}" in dicehall("check", "--data", folder.path)
    assert (contents(folder.path), format_of(DataFolder(tmp_path / "backup"))) == (before, 1)


def test_restoring_the_copy_goes_back_to_its_format(folder, dicehall):
    dicehall("migrate", "--data", folder.path)
    said = dicehall("restore", copy_in(folder).path, "--data", folder.path)
    assert (format_of(folder), "still in format 1" in said) == (1, True)


def test_a_restore_refuses_a_newer_folder_whose_deletions_it_would_lose(
    folder, failure, tmp_path, clock
):
    newer, _ = used_folder(tmp_path / "newer", clock)
    ask(newer, f"PRAGMA user_version = {FORMAT + 1}")
    before = contents(tmp_path)
    assert "newer version" in failure("restore", folder.path, "--data", newer.path)
    assert contents(tmp_path) == before


def test_a_leftover_of_another_user_stops_it_only_if_it_is_in_the_way(folder, failure):
    def refuse(path, **_):
        raise OSError(errno.EACCES, "Permission denied", path)

    (folder.path / f"{backup.SCRATCH}killed").mkdir()
    (copy := copy_in(folder).path).mkdir()
    with patch.object(os, "rmdir", refuse):
        assert f"permission to change {copy}," in failure("migrate", "--data", folder.path)


@pytest.mark.parametrize("command", [("clock", "show"), ("moderate", "bar", "Ana")])
def test_no_other_command_migrates_it(folder, failure, command):
    before = records(folder)
    assert "Run `dicehall migrate`" in failure(*command, "--data", folder.path)
    assert (format_of(folder), records(folder)) == (1, before)


def test_damage_fails_the_command_and_is_not_blamed_on_a_version(folder, failure):
    ask(folder, "UPDATE records SET body = '{' WHERE collection = 'player'")
    for again in (), ("--again",):
        assert "but for the records named" in failure("migrate", *again, "--data", folder.path)
    assert "It is damaged" in failure("moderate", "bar", "Ana", "--data", folder.path)
