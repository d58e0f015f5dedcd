"""The releases' own servers, on folders that this version has migrated or restored."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial
from unittest.mock import patch

import httpx
import pytest

from dicehall.accounts import bars, deletion, moderation
from dicehall.accounts.records import Player
from dicehall.backends.embedded import wiring
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.restore import restore
from dicehall.backends.embedded.store import SqliteStore
from dicehall.core.errors import OperatorError
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import contents
from tests.promises.releases import COMMITS, OF_FORMAT_1, RELEASES, released, unpack
from tests.promises.test_migration import Killed, killed_after

pytestmark = [pytest.mark.slow, pytest.mark.prove]


@pytest.fixture(scope="module", params=OF_FORMAT_1)
def version(request):
    return request.param


@pytest.fixture(scope="module")
def code(version, tmp_path_factory):
    unpack(COMMITS[version], tree := tmp_path_factory.mktemp("release") / "tree")
    (client := tree / "shared/dicehall/client").mkdir()
    for page in "index", "404", "m", "c":  # Only the API is asked.
        (client / f"{page}.html").touch()
    return tree / "shared"


@pytest.fixture
def folder(version, tmp_path, clock):
    clock.set(released(version, "embedded/facts")["now"])
    return shutil.copytree(RELEASES / version / "embedded/data", tmp_path / "data")


@contextmanager
def old(code, clock, *arguments):
    python = [sys.executable, *clock.python_running("from dicehall.cli import main; main()")]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*python, *arguments], cwd=code, **output) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def old_site(code, folder, clock):
    with old(code, clock, "serve", "--port", "0", "--data", folder) as server:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        with httpx.Client(base_url=f"{url}/api/v1", trust_env=False) as http:
            yield http


@pytest.mark.parametrize("how", ["whole", "half"])
def test_it_refuses_a_migrated_folder_and_changes_nothing(code, folder, clock, how):
    writes = {"whole": None, "half": 3}[how]
    with suppress(Killed), killed_after(writes, SqliteStore), open_folder(folder, clock):
        assert how == "whole"
    before = contents(folder)
    with old(code, clock, "serve", "--port", "0", "--data", folder) as server:
        assert "written by a newer version" in server.stdout.readline()
        assert server.wait() == 1
    assert contents(folder) == before


def test_a_folder_that_it_is_serving_is_not_migrated(code, folder, clock):
    with old_site(code, folder, clock) as http:
        http.get("/health").raise_for_status()
        with pytest.raises(OperatorError, match="Stop the older"), open_folder(folder, clock):
            pass


def test_it_serves_the_restored_copy_with_later_deletions_and_bars(code, folder, clock):
    board = f"/boards/week/{clock.day}"
    with open_folder(folder, clock) as embedded:
        ana, cy = (moderation.find_player(embedded.hall, name) for name in ("Ana", "Cy"))
        deletion.delete(embedded.hall, ana)
        bars.bar(embedded.hall, cy)
    clock.advance(days=7)  # So that the deletion takes a club's week, too.
    with patch.object(wiring, "open_embedded", partial(wiring.open_embedded, clock=clock)):
        restore(DataFolder(folder / "before-format-2"), DataFolder(folder))

    with old_site(code, folder, clock) as http:
        names = {row["nickname"] for row in http.get(board).json()["entries"]}
        assert names & {"Ana", "Cy", "Di"} == {"Di"}
    with closing(sqlite3.connect(folder / "dicehall.sqlite3")) as database:
        query = "SELECT key FROM records WHERE collection IN ('job', 'reminder')"
        due = [int(re.search(r"/(\d+)", key)[1]) for (key,) in database.execute(query)]
    assert all(each > clock() for each in due)

    with old(code, clock, "moderate", "readmit", "Cy", "--data", folder) as command:
        assert command.wait() == 0
    with open_folder(folder, clock) as embedded:
        players = embedded.store.get_many(Player, [ana, cy])
    assert {key: each.barred for key, each in players.items()} == {cy: False}
