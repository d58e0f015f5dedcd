"""Installs and starts the emulator, and sees that it is the one expected."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import httpx
import psutil

from dicehall.core.errors import OperatorError
from infra import bundle
from infra.emulator.environment import LOOPBACK
from infra.emulator.workspace import Workspace
from infra.tools import ROOT, pinned_environment

LAUNCH = Path(__file__).with_name("launch.py")
LOCK = ROOT / "requirements/emulator.txt"
TIMEOUT = 120
SETTINGS = {
    "AUTH": "true",  # Roles are enforced.
    "BIND_HOST": LOOPBACK,
    # Each of these would open another port, and one on every interface.
    "SFTP_ENABLED": "0",
    "IOT_MTLS_ENABLED": "0",
    "LOG_LEVEL": "WARNING",
}


@dataclass(frozen=True)
class Ministack:
    process: subprocess.Popen[str]
    endpoint: str
    log: Path

    def ask(self, path: str) -> Any:  # noqa: ANN401 - JSON.
        """For its own routes, which AWS does not have."""
        url = f"{self.endpoint}/_ministack/{path}"
        try:
            # There is no TLS, and loading certificates would cost more than the request.
            answer = httpx.get(url, trust_env=False, verify=False, timeout=TIMEOUT)
            return answer.raise_for_status().json()
        except httpx.TransportError as error:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
            self.require_running()
            raise OperatorError(f"The emulator does not answer ({type(error).__name__}).") from None
        except (httpx.HTTPStatusError, ValueError):
            refuse_change(f"it no longer answers /_ministack/{path}")

    def require_running(self) -> None:
        if (status := self.process.poll()) is not None:
            last_words = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
            cause = f"by signal {-status}." if status < 0 else f"with status {status}: {last_words}"
            raise OperatorError(f"The emulator stopped {cause}")

    def listening(self) -> set[tuple[str, int]]:
        self.require_running()
        try:
            sockets = psutil.Process(self.process.pid).net_connections("tcp")
        except psutil.Error:  # It is dying, which the next call tells.
            return set()
        return {(each.laddr.ip, each.laddr.port) for each in sockets if each.status == "LISTEN"}


def refuse_change(how: str) -> NoReturn:
    raise OperatorError(
        f"The emulator has changed: {how}. Restore requirements/emulator.txt, "
        "delete build/emulator, and try again."
    ) from None


def install() -> Path:
    """Gives its Python, on which the functions run too. That is Lambda's, if there is one here."""
    try:
        python = bundle.find_python()
    except OperatorError:
        if os.environ.get("LAMBDA_PYTHON"):
            raise
        python = Path(sys.executable)
    return pinned_environment("the emulator", LOCK.stem, python) / "bin/python"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def start(space: Workspace, python: Path, port: int, environment: Mapping[str, str]) -> Ministack:
    log, settings = space.folder / "emulator.log", {**environment, **SETTINGS}
    settings["GATEWAY_PORT"] = str(port)
    with log.open("w") as output:
        process = space.start(python, "-I", LAUNCH, cwd=space.folder, env=settings, output=output)
    started = Ministack(process, f"http://{LOOPBACK}:{port}", log)
    give_up_at = time.monotonic() + TIMEOUT
    while not (addresses := started.listening()):
        if time.monotonic() >= give_up_at:
            raise OperatorError(f"The emulator did not start within {TIMEOUT} seconds.")
        time.sleep(0.1)
    for host, other in addresses - {(LOOPBACK, port)}:
        refuse_change(f"it listens on {host}, port {other}")
    version = started.ask("health").get("version")
    if f"\nministack=={version} " not in LOCK.read_text():
        refuse_change(f"version {version} is installed, and is not the one pinned")
    return started
