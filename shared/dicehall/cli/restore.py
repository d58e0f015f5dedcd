"""`dicehall restore` puts a backup in a data folder's place."""

import argparse

from dicehall.backends.embedded.restore import restore
from dicehall.store.migrations import FORMAT


def run(arguments: argparse.Namespace) -> None:
    carrying = not arguments.no_carry_over
    aside, found, carried = restore(arguments.backup, arguments.data, carrying=carrying)
    kept = f" The old folder is kept as {aside}." if aside else ""
    print(f"Restored {arguments.backup.path} to {arguments.data.path}.{kept}")
    print("Every account must sign in again.")
    if found < FORMAT:
        print(f"It is still in format {found}. Serving it with this version will migrate it.")
    if done := [f"{each.what} ({each.number:,})" for each in carried if each.number]:
        print(f"Carried over from the old folder: {', '.join(done)}.")
    if missed := [each.what for each in carried if not each.whole]:
        print(f"Could not read, and so could not carry over, some or all: {', '.join(missed)}.")
