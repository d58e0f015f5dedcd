"""`dicehall backup` copies a data folder."""

import argparse

from dicehall.cli.options import Subparsers, add_data_option, typed_path


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("backup", help="copy a data folder, even while it is served")
    parser.add_argument("destination", type=typed_path, help="a new folder for the copy")
    add_data_option(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from dicehall.backends.embedded.backup import back_up

    back_up(arguments.data, arguments.destination)
    print(f"Backed up to {arguments.destination}. `dicehall restore` puts it back.")
