"""A folder and a group of processes, neither of which outlives this process, however it ends."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from typing import IO

# Its input ends when this process closes it or dies. A process that is killed in mid-write may
# still add a file, hence the second try.
SWEEP = 'read -r _; kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }'


@dataclass(frozen=True)
class Workspace:
    folder: Path
    group: int
    started: list[Popen[str]] = field(default_factory=list)

    def start(
        self, *command: str | Path, cwd: Path, env: Mapping[str, str], output: int | IO[str]
    ) -> Popen[str]:
        process = Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=DEVNULL,
            stdout=output,
            stderr=STDOUT,
            encoding="utf-8",
            errors="replace",
            process_group=self.group,
        )
        self.started.append(process)
        return process


@contextmanager
def workspace() -> Iterator[Workspace]:
    # The leader only holds the group's number, so that no stranger is given it before the sweep.
    with Popen(["cat"], stdin=PIPE, process_group=0) as leader:
        space = Workspace(Path(tempfile.mkdtemp(prefix="dicehall-emulator-")), leader.pid)
        sweep = ["sh", "-c", SWEEP, "sweep", str(space.group), str(space.folder)]
        try:
            # In a session of its own, where no Ctrl-C reaches it.
            with Popen(sweep, stdin=PIPE, stderr=DEVNULL, start_new_session=True) as sweeper:
                try:
                    yield space
                finally:
                    sweeper.communicate()
        finally:
            for process in space.started:
                process.wait()
