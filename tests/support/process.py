"""The `dicehall` command as a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

DICEHALL = Path(sys.executable).with_name("dicehall")


def run(*arguments, command=DICEHALL, **environment):
    return subprocess.run(
        [command, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


@contextmanager
def serving(data, *more, command=DICEHALL, clock=None, **options):
    """Gives the process, with the address that it printed as `url`."""
    arguments = [command, "serve", "--port", "0", "--data", data, *more]
    if clock:
        script = f"runpy.run_path({str(command)!r}, run_name='__main__')"
        arguments[:1] = [command.with_name("python"), "-P", *clock.python_running(script)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            process.url = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.terminate()


def cpu_seconds(process):
    """From the process's CPU clock on Linux, which also counts threads that have ended."""
    return time.clock_gettime(~process.pid << 3 | 2)  # As clock_getcpuclockid(3).
