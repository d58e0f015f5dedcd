"""What each release offered and stored, as `record` wrote it down, and its own code."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
RELEASES = FIXTURES / "releases"
VERSIONS = sorted(folder.name for folder in RELEASES.glob("[0-9]*"))
OF_FORMAT_1 = ("0.1", "0.2")
"""The releases whose data needs migrating."""
COMMITS = {"0.1": "361ece7", "0.2": "b65d916", "0.3": "44932ae"}
BUILDS = ROOT / "build/releases"


def released(version, name):
    return json.loads((RELEASES / version / f"{name}.json").read_bytes())


def address_of(name):
    """Of an account in a release's history."""
    return f"{name.lower()}@example.com"


def built(version: str) -> Path:
    """The release's checkout, with its own `.venv` and client. Only the first call builds it."""
    tree, commit = BUILDS / version, COMMITS[version]
    # An environment cannot be moved into place, so a stamp says that it is whole, and where.
    stamp, whole = tree / ".built", f"{commit} {tree}"
    BUILDS.mkdir(parents=True, exist_ok=True)
    with (BUILDS / f"{version}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text() != whole:
            stamp.unlink(missing_ok=True)
            if tree.exists():
                shutil.rmtree(tree)
            build(commit, tree)
            stamp.write_text(whole)
    return tree


def build(commit: str, tree: Path) -> None:
    """By the commit's own Makefile and locks."""
    unpack(commit, tree)
    subprocess.run(
        ["make", "--silent", "setup", ".venv/.tools", f"PYTHON={sys.executable}"],
        cwd=tree,
        env=os.environ | {"MAKEFLAGS": ""},  # Those of a `make` that runs the tests.
        stdout=sys.__stderr__,
        check=True,
    )


def unpack(commit: str, tree: Path) -> None:
    tree.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", tree], input=archive, check=True)
