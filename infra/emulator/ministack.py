"""Installs and starts the emulator."""

import socket
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from dicehall.core.errors import OperatorError
from infra import bundle
from infra.emulator.environment import LOOPBACK
from infra.emulator.workspace import Workspace
from infra.tools import pinned_environment

LAUNCH = Path(__file__).with_name("launch.py")
START_TIMEOUT = 120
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
        try:
            answer = httpx.get(
                f"{self.endpoint}/_ministack/{path}", trust_env=False, verify=False, timeout=60
            )
            return answer.raise_for_status().json()
        except httpx.TransportError:
            self.require_running()
            raise
        except (httpx.HTTPStatusError, ValueError):
            raise changed(f"it no longer answers /_ministack/{path}") from None

    def require_running(self) -> None:
        if (status := self.process.poll()) is not None:
            last_words = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
            cause = f"by signal {-status}." if status < 0 else f"with status {status}: {last_words}"
            raise OperatorError(f"The emulator stopped {cause}")


def changed(how: str) -> OperatorError:
    return OperatorError(f"The emulator has changed: {how}. See requirements/emulator.txt.")


def install() -> Path:
    """Gives its Python, on which the functions run too. That is Lambda's, if there is one here."""
    try:
        python = bundle.find_python()
    except OperatorError:
        python = Path(sys.executable)
    return pinned_environment("the emulator", "emulator", python) / "bin/python"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def start(space: Workspace, python: Path, port: int, environment: Mapping[str, str]) -> Ministack:
    log = space.folder / "emulator.log"
    with log.open("w") as output:
        settings = {**environment, **SETTINGS, "GATEWAY_PORT": str(port)}
        process = space.start(python, "-I", LAUNCH, cwd=space.folder, env=settings, output=output)
    started = Ministack(process, f"http://{LOOPBACK}:{port}", log)
    give_up_at = time.monotonic() + START_TIMEOUT
    while time.monotonic() < give_up_at:
        try:
            started.ask("health")
        except httpx.TransportError:
            time.sleep(0.1)
        else:
            return started
    raise OperatorError(f"The emulator did not answer within {START_TIMEOUT} seconds.")
