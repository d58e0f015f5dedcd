"""Runs a command, and all that it starts, on a clock that soon passes midnight UTC.

libfaketime 0.9.10 will not do. If it shifts the monotonic clock too, `threading.Event.wait` never
times out; if it does not, `time.sleep` fails with EINVAL.
"""

import os
import subprocess
import sys
import time
from argparse import REMAINDER, ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from dicehall.core.days import DAY


def run_until_past_midnight(seconds, command):
    lead = -(int(time.time()) + seconds) % DAY
    with TemporaryDirectory() as folder:
        library, source = Path(folder, "midnight.so"), Path(__file__).with_suffix(".c")
        build = ["cc", "-shared", "-fPIC", f"-DLEAD={lead}", "-o", library, source, "-ldl"]
        subprocess.run(build, check=True)
        started = time.monotonic()
        status = subprocess.run(command, env=os.environ | {"LD_PRELOAD": str(library)}).returncode
    if time.monotonic() - started < seconds:
        return status or "It ended before midnight. Give fewer seconds."
    return status


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("seconds", type=int, help="how long before midnight to start")
    parser.add_argument("command", nargs=REMAINDER)
    arguments = parser.parse_args()
    if not arguments.command:
        parser.error("name a command, like `make test`")
    sys.exit(run_until_past_midnight(arguments.seconds, arguments.command))
