"""This code and version 0.2 as `dicehall serve`, with their own libraries and the same accounts."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from infra.tools import ROOT
from tests.promises.releases import built
from tests.support.process import cpu_seconds, serving

OLD, NEW = "0.2", "this code"

_MAKE_ACCOUNTS = """
import pathlib, sys
from bench.crowd import crowd
from dicehall.local.folder import DataFolder
from dicehall.local.settings import Settings
from dicehall.local.wiring import open_embedded
with open_embedded(DataFolder(pathlib.Path(sys.argv[1])), Settings()) as embedded:
    print(*(each.token for each in crowd(embedded.hall, int(sys.argv[2]), finished=False)))
"""


class Server(NamedTuple):
    version: str
    port: int
    process: psutil.Process
    tokens: list[str]

    def cpu_seconds(self) -> float:
        return float(cpu_seconds(self.process))

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 2**20


@contextmanager
def old_and_new(accounts: int) -> Iterator[tuple[Server, Server]]:
    release = built(OLD)
    # Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    with TemporaryDirectory(dir=ROOT / "build") as folder:
        old_data, new_data = Path(folder, "old"), Path(folder, "new")
        script = [release / ".venv/bin/python", "-c", _MAKE_ACCOUNTS, old_data, str(accounts)]
        tokens = subprocess.check_output(script, cwd=release, text=True).split()
        shutil.copytree(old_data, new_data)
        migrate = [_command(ROOT), "migrate", "--data", new_data]
        subprocess.run(list(map(str, migrate)), capture_output=True, check=True)
        with (
            _serving(OLD, release, old_data, tokens) as old,
            _serving(NEW, ROOT, new_data, tokens) as new,
        ):
            yield old, new


@contextmanager
def _serving(version: str, checkout: Path, data: Path, tokens: list[str]) -> Iterator[Server]:
    proxied = os.environ | {"DICEHALL_TRUSTED_PROXIES": "127.0.0.1"}
    with serving(data, command=_command(checkout), env=proxied) as process:
        port = int(process.url.rpartition(":")[2])
        yield Server(version, port, psutil.Process(process.pid), tokens)


def _command(checkout: Path) -> Path:
    return checkout / ".venv/bin/dicehall"
