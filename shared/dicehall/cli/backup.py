"""`dicehall backup` copies a data folder."""

import argparse

from dicehall.backends.embedded import backup


def run(arguments: argparse.Namespace) -> None:
    backup.back_up(arguments.data, arguments.destination)
    print(f"Backed up to {arguments.destination}. `dicehall restore` puts it back.")
