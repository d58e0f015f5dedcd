"""`dicehall migrate`, for a data folder or a DynamoDB table."""

import argparse

from dicehall.backends.embedded import wiring
from dicehall.backends.embedded.settings import read_settings
from dicehall.cli.halls import in_one_line, on_aws
from dicehall.core.errors import OperatorError
from dicehall.migrating import migrate
from dicehall.store.migrations import FORMAT


def run(arguments: argparse.Namespace) -> None:
    with in_one_line():
        if arguments.table:
            hall = on_aws(arguments.table)
            from dicehall.backends.aws.migrating import migrate_table, prepare

            whole = migrate_table(hall) if prepare(hall) or arguments.again else True
        else:
            arguments.data.require_existing()
            with wiring.open_embedded(arguments.data, read_settings()) as embedded:
                whole = migrate(embedded.hall, print) if arguments.again else embedded.whole
    if not whole:
        raise OperatorError(f"The data is in format {FORMAT}, but for the records named above.")
    print(f"The data is in format {FORMAT}.")
