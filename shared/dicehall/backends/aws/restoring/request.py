"""What the operator has asked for."""

import shlex
from typing import NamedTuple


class Request(NamedTuple):
    backup: str
    """A time, or a backup's name or ARN."""
    table: str
    carrying: bool = True
    migrating: bool = True

    @property
    def command(self) -> str:
        flags = ["--no-carry-over"] * (not self.carrying) + ["--keep-format"] * (not self.migrating)
        return shlex.join(["dicehall", "restore", self.backup, "--table", self.table, *flags])
