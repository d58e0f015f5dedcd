"""Where things are, and how the programs that a deploy needs are run."""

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


def install(what: str, *arguments: str | Path) -> None:
    run(f"install {what}", UV, "pip", "install", "--quiet", *arguments)
