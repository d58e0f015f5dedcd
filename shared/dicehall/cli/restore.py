"""`dicehall restore`."""

import argparse

from dicehall.cli.options import Subparsers, add_data_option, data_folder

__all__: list[str] = []


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("restore", help="put a backup in a data folder's place")
    parser.add_argument("backup", type=data_folder, help="a folder that `backup` made")
    add_data_option(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from dicehall.local.restore import restore

    aside = restore(arguments.backup, arguments.data)
    kept = f" The old folder is kept as {aside}." if aside else ""
    print(f"Restored {arguments.backup.path} to {arguments.data.path}.{kept}")
