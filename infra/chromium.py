"""Finds the Chromium that tests and benchmarks drive. Run as a module, it installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

# Without a browser's own interface, the shell opens a page with a third of the CPU.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def find_chromium() -> str | None:
    """The browser named by `CHROMIUM` or found on PATH. With `None`, Playwright uses its own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def install_with_apt(packages: Sequence[str] = (SHELL,)) -> None:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    subprocess.run(
        ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        stdout=subprocess.DEVNULL,
        check=False,
    )


def main() -> None:
    if not find_chromium():
        install_with_apt()
    if find_chromium():
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("The tests need Chromium. Install it, or name one with CHROMIUM=/path/to/it.")


if __name__ == "__main__":
    main()
