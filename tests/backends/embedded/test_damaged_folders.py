"""No command takes a damaged folder for a sound one, and none makes it worse."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from dicehall.backends.embedded import server
from dicehall.backends.embedded.folder import new_secret
from dicehall.core.errors import OperatorError
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import (
    DAMAGE,
    contents,
    crashed_folder,
    has_account,
    released_folder,
    used_folder,
)


@pytest.fixture(autouse=True)
def never_serving(monkeypatch):
    monkeypatch.setattr(server, "http_server", lambda _: pytest.fail("It began to serve."))


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("command", ["serve", "backup", "restore", "moderate"])
def test_damage_is_named_and_nothing_changes(failure, tmp_path, clock, command, damage):
    folder, _ = used_folder(tmp_path / "data", clock)
    harm, complaint = DAMAGE[damage]
    harm(folder)
    arguments = {
        "serve": ["--port", 0, "--data", folder.path],
        "backup": [tmp_path / "backups/monday", "--data", folder.path],
        "restore": [folder.path, "--data", released_folder(tmp_path / "served").path],
        "moderate": ["bar", "Ana", "--data", folder.path],
    }
    before = contents(tmp_path)
    assert complaint in failure(command, *arguments[command])
    assert contents(tmp_path) == before


def test_a_lost_database_is_not_replaced_by_an_empty_one(failure, tmp_path, clock):
    folder, _ = used_folder(tmp_path, clock)
    folder.database.unlink()
    assert "dicehall restore" in failure("serve", "--port", 0, "--data", tmp_path)
    assert not folder.database.exists()
    folder.secret.unlink()  # With both gone, there is no account left to lose.
    with open_folder(tmp_path, clock):
        assert folder.database.exists()


@pytest.mark.slow
def test_a_lost_databases_log_is_not_replayed_into_a_new_one(failure, tmp_path, clock):
    folder, _ = crashed_folder(tmp_path / "data", clock)
    folder.database.unlink()
    folder.secret.unlink()
    before = contents(tmp_path)
    assert "name a new folder" in failure("serve", "--port", 0, "--data", folder.path)
    assert contents(tmp_path) == before


def test_no_empty_hall_is_started_just_above_the_real_one(failure, tmp_path, clock):
    folder, _ = used_folder(tmp_path / "data", clock)
    before = contents(tmp_path)
    assert f"{folder.path} does" in failure("serve", "--port", 0, "--data", tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_an_emptied_database_keeps_its_log(failure, tmp_path, clock):
    folder, _ = crashed_folder(tmp_path / "data", clock)
    folder.database.write_bytes(b"")
    before = contents(tmp_path)
    assert "is empty" in failure("serve", "--port", 0, "--data", folder.path)
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_a_backup_copied_over_a_crashed_folder_is_not_served(dicehall, failure, tmp_path, clock):
    folder, _ = crashed_folder(tmp_path / "data", clock)
    dicehall("backup", tmp_path / "copy", "--data", folder.path)
    shutil.copytree(tmp_path / "copy", folder.path, dirs_exist_ok=True)
    line = failure("serve", "--port", 0, "--data", folder.path)
    assert "-wal file. Put a backup in its place with `dicehall restore`" in line


@pytest.mark.slow
def test_a_crashed_folder_opens_with_all_that_was_in_its_log(tmp_path, clock):
    folder, ana = crashed_folder(tmp_path / "data", clock)
    assert has_account(folder.path, clock, ana)


def test_a_released_folder_adopts_only_the_secret_that_finds_its_accounts(tmp_path, clock):
    folder = released_folder(tmp_path / "data")
    own = folder.secret.read_bytes()
    folder.secret.write_bytes(new_secret())
    with pytest.raises(OperatorError, match="another folder's"), open_folder(folder.path, clock):
        pass
    folder.secret.write_bytes(own + b"\r\n")  # As an editor might save it.
    with open_folder(folder.path, clock) as embedded:
        assert embedded.hall.secret() == own


def test_a_released_folder_with_no_account_adopts_any_secret_once(tmp_path, clock):
    folder = released_folder(tmp_path / "data")
    with closing(sqlite3.connect(folder.database)) as database, database:
        database.execute("DELETE FROM records WHERE json_extract(body, '$.address') NOT NULL")
    folder.secret.write_bytes(new_secret())
    with open_folder(folder.path, clock):
        pass
    folder.secret.write_bytes(new_secret())
    with pytest.raises(OperatorError, match="another folder's"), open_folder(folder.path, clock):
        pass
