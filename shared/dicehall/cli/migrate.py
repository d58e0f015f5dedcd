"""`dicehall migrate`, for a data folder or a DynamoDB table."""

import argparse

from dicehall.cli.halls import open_hall
from dicehall.migrating import migrate
from dicehall.store.migrations import FORMAT


def run(arguments: argparse.Namespace) -> None:
    with open_hall(arguments, any_format=True) as hall:  # Opening a folder migrates it.
        if arguments.table:
            from dicehall.backends.aws.migrating import migrate_table, prepare

            if prepare(hall) or arguments.again:
                migrate_table(hall)
        elif arguments.again:
            migrate(hall, print)
    print(f"The data is in format {FORMAT}.")
