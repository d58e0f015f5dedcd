"""`dicehall restore` puts a backup in the place of a data folder, or of a table's items."""

import argparse
from functools import partial

from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.restore import restore
from dicehall.cli.halls import in_one_line, needing_aws
from dicehall.cli.parser import typed_path
from dicehall.services.restoring import Carried
from dicehall.store.migrations import CURRENT, FORMAT


def run(arguments: argparse.Namespace) -> None:
    (_restore_folder if arguments.table is None else _restore_table)(arguments)


def _restore_folder(arguments: argparse.Namespace) -> None:
    backup, carrying = DataFolder(typed_path(arguments.backup)), not arguments.no_carry_over
    aside, found, carried = restore(backup, arguments.data, carrying=carrying)
    kept = f" The old folder is kept as {aside}." if aside else ""
    print(f"Restored {backup.path} to {arguments.data.path}.{kept}")
    print("Every account must sign in again.")
    if found < FORMAT:
        print(f"It is still in format {found}. Serving it with this version will migrate it.")
    _report(carried, "the old folder")


def _restore_table(arguments: argparse.Namespace) -> None:
    with needing_aws():
        from dicehall.backends.aws.restoring.request import Request
        from dicehall.backends.aws.restoring.steps import Restore

    backup, table = arguments.backup.strip(), arguments.table
    request = Request(backup, table, not arguments.no_carry_over, not arguments.keep_format)
    with in_one_line():
        restored = Restore(request, partial(print, flush=True)).run()
    print(f"Restored {table} to {backup}.")
    if restored.kept != backup:
        print("Every account must sign in again.")
        print(f"To get back what was there, run `{Request(restored.kept, table).command}`.")
    if restored.format != CURRENT:
        print(
            f"It is in format {restored.format.finished}, which this version does not serve. "
            "Unless its own release is deployed, deploy that, or deploy this one to migrate it."
        )
    _report(restored.carried, "the table")
    if restored.still_stopped:
        print(f"Left stopped, as they were before: {', '.join(restored.still_stopped)}.")
    print("These hold players' addresses, and are billed until you delete them:")
    for command in restored.clean_up_commands:
        print(f"  {command}")


def _report(carried: list[Carried], former: str) -> None:
    if done := [f"{each.what} ({each.number:,})" for each in carried if each.number]:
        print(f"Carried over from {former}: {', '.join(done)}.")
    if missed := [each.what for each in carried if not each.whole]:
        print(f"Could not read, and so could not carry over, some or all: {', '.join(missed)}.")
