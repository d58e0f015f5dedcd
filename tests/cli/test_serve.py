import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from stat import S_IMODE
from unittest.mock import patch

import httpx
import pytest
import uvicorn

from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.server import listen, serve
from dicehall.backends.embedded.settings import Settings, read_settings
from dicehall.core.errors import OperatorError
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import used_folder
from tests.support.mail import code_in, read_mailbox
from tests.support.process import run, serving


@pytest.fixture
def folder(tmp_path, clock):
    with open_folder(tmp_path, clock):
        return DataFolder(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_first_start_serves_prints_codes_keeps_its_keys_private_and_stops_quietly(tmp_path, stop):
    data = tmp_path / "new" / "data"
    with serving(data, stderr=subprocess.PIPE) as server:
        assert "Dicehall" in httpx.get(server.url).text
        httpx.post(f"{server.url}/api/v1/auth/code", json={"email": "ana@example.com"})
        assert {S_IMODE(path.stat().st_mode) for path in data.rglob("*") if path.is_file()} == {
            0o600
        }
        server.send_signal(stop)
        printed, errors = server.communicate()
    assert code_in(read_mailbox(data / "mail")[0]) in printed
    assert errors == ""
    assert not list(data.glob("*-wal"))


@pytest.mark.slow
def test_the_embedded_server_imports_nothing_of_aws():
    imports = "import sys, dicehall.cli, dicehall.backends.embedded.server"
    check = f"{imports}; sys.exit('botocore' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_busy_port_is_named(failure, tmp_path):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in failure("serve", "--port", port, "--data", tmp_path)


@pytest.mark.slow
def test_a_second_server_is_refused_and_other_commands_work_beside_the_first(tmp_path, clock):
    folder, _ = used_folder(tmp_path / "data", clock)
    with serving(folder.path, clock=clock) as first:
        for command in ["backup", tmp_path / "copy"], ["moderate", "suspects"], ["check"]:
            assert run(*command, "--data", folder.path).returncode == 0
        with (
            pytest.raises(OperatorError, match="Another server is using"),
            patch.object(uvicorn.Server, "run"),
        ):
            serve("127.0.0.1", 0, folder, Settings())
        assert httpx.get(f"{first.url}/api/v1/health").status_code == 200
        first.kill()
        first.wait()
    with serving(folder.path, clock=clock) as next_one:
        assert httpx.get(f"{next_one.url}/api/v1/health").status_code == 200


@pytest.mark.parametrize("inside", ["", "data"])
def test_a_data_folder_that_cannot_be_written_is_named(failure, tmp_path, inside):
    (tmp_path / "file").touch()
    data = tmp_path / "file" / inside
    assert f"Cannot use the data folder {data}" in failure("serve", "--port", 0, "--data", data)


def test_a_folder_from_a_newer_version_is_refused_and_untouched(failure, folder):
    with closing(sqlite3.connect(folder.database)) as database:
        database.execute("PRAGMA user_version = 99")
    before = folder.database.read_bytes()
    assert "newer version" in failure("serve", "--port", 0, "--data", folder.path)
    assert folder.database.read_bytes() == before


@pytest.mark.parametrize("part", ["database", "signing_key", "secret"])
def test_a_damaged_file_is_named_and_untouched(failure, folder, part):
    path = getattr(folder, part)
    path.write_text("junk, not this")
    assert str(path) in failure("serve", "--port", 0, "--data", folder.path)
    assert path.read_text() == "junk, not this"


def test_a_lost_secret_is_not_replaced_since_that_would_orphan_every_account(failure, folder):
    folder.secret.unlink()
    assert "secret.key is missing" in failure("serve", "--port", 0, "--data", folder.path)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "dice.example"),
        ("PUBLIC_URL", "https://dice.example/hall"),
        ("TRUSTED_PROXIES", "10.0.0.1, proxy"),
        ("DAILY_MAIL_CAP", "lots"),
        ("SMTP_SECURITY", "maybe"),
        ("SMTP_HOST", "127.0.0.1"),
        ("SMTP_HOST", "127.0.0.1:587"),
    ],
)
def test_a_bad_setting_is_named(failure, monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(f"DICEHALL_{name}", value)
    assert f"DICEHALL_{name}" in failure("serve", "--port", 0, "--data", tmp_path)


def test_a_misspelt_setting_is_pointed_out(monkeypatch, caplog):
    monkeypatch.setenv("DICEHALL_SMPT_HOST", "127.0.0.1")
    read_settings()
    assert "DICEHALL_SMPT_HOST is not a setting" in caplog.text


def test_a_database_damaged_within_is_reported_in_one_line(failure, folder):
    content = folder.database.read_bytes()
    folder.database.write_bytes(content[:4096].ljust(len(content), b"x"))
    assert "malformed" in failure("moderate", "bar", "Ana", "--data", folder.path)


@pytest.mark.slow
def test_a_new_hall_is_announced_since_its_folder_may_be_a_slip(tmp_path):
    said = []
    for _ in range(2):
        with serving(tmp_path / "dtaa") as server:
            said.append(server.stdout.readline())
    assert [f"new, empty hall in {tmp_path / 'dtaa'}" in each for each in said] == [True, False]
