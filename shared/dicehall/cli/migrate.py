"""`dicehall migrate`, for a data folder or a DynamoDB table."""

import argparse

from dicehall.cli.halls import add_hall_options, open_hall
from dicehall.cli.options import Subparsers


def register(subparsers: Subparsers) -> None:
    summary = "bring the data to this version's format, as `serve` and `make deploy` do"
    parser = subparsers.add_parser("migrate", help=summary)
    add_hall_options(parser)
    parser.add_argument(
        "--again", action="store_true", help="repeat every step, after mending a damaged record"
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from dicehall.migrating import migrate
    from dicehall.store.migrations import FORMAT

    with open_hall(arguments, any_format=True) as hall:  # Opening a folder migrates it.
        if arguments.table:
            from dicehall.backends.aws.migrating import migrate_table, prepare

            if prepare(hall) or arguments.again:
                migrate_table(hall)
        elif arguments.again:
            migrate(hall, print)
    print(f"The data is in format {FORMAT}.")
