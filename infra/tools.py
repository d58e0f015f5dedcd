"""Where things are, and how the programs that a deploy needs are run."""

import fcntl
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from dicehall.core.errors import OperatorError

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"
UV = Path(sys.executable).with_name("uv")


def run(what: str, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """The program's own output is shown, so a failure only has to say which step it was."""
    sys.stdout.flush()
    try:
        status = subprocess.run(command, cwd=ROOT, env={**os.environ, **(env or {})}).returncode
    except OSError as error:
        raise OperatorError(f"Could not {what}: {command[0]}: {error.strerror}.") from None
    if status:
        raise OperatorError(f"Could not {what}. The lines above say why.")


def install(what: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    run(f"install {what}", UV, "pip", "install", "--quiet", *arguments, env=env)


def pinned_environment(what: str, name: str, python: str | Path = sys.executable) -> Path:
    """For a program that pins versions which the project does not. `name` is that of its lock."""
    folder, lock = BUILD / name, ROOT / f"requirements/{name}.txt"
    installed = folder / lock.name
    with lock.open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        if not installed.is_file() or installed.read_bytes() != lock.read_bytes():
            run(f"install {what}", UV, "venv", "--quiet", "--clear", "--python", python, folder)
            install(what, "--python", folder, "--require-hashes", "--requirements", lock)
            installed.write_bytes(lock.read_bytes())
    return folder
