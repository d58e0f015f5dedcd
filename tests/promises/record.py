"""Writes down what a release offers and stores, by running that commit's own code.

python -m tests.promises.record VERSION COMMIT
"""

import shutil
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.promises.pins import pin_new_files
from tests.promises.releases import FIXTURES, ROOT, build

RECORDER_NEEDS = ("browser.py", "clock.py", "compatibility.py")


def record(version, commit):
    """Adds the files that the release lacks, and replaces none."""
    with TemporaryDirectory() as scratch:
        tree, written = Path(scratch, "tree").resolve(), Path(scratch, "fixtures")
        build(commit, tree)
        _add_recorder(tree)
        subprocess.run(
            [tree / ".venv/bin/python", "-m", "tests.promises.snapshot", version, written],
            cwd=tree,
            stdout=subprocess.DEVNULL,  # The server's log.
            check=True,
        )
        for entry in sorted([*written.glob("openapi/*"), *written.glob("releases/*/*")]):
            target = FIXTURES / entry.relative_to(written)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(entry, target)
                print(f"Added {target.relative_to(ROOT)}")
    pin_new_files(FIXTURES)


def _add_recorder(tree):
    shutil.copytree(ROOT / "tests/promises", tree / "tests/promises", dirs_exist_ok=True)
    for name in RECORDER_NEEDS:
        shutil.copy(ROOT / "tests/support" / name, tree / "tests/support")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("version", help="like 0.2")
    parser.add_argument("commit", help="the commit or tag that is released")
    record(**vars(parser.parse_args()))
