"""Migrating a table, from the operator's machine. No function may scan it or back it up."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tqdm import tqdm

from dicehall.backends.aws.wiring import store_of
from dicehall.migrating import migrate
from dicehall.services.hall import Hall
from dicehall.store.migrations import CURRENT, FORMAT, refuse_newer

READERS = 10
"""As many as botocore keeps connections for."""


def prepare(hall: Hall) -> bool:
    """Says whether the table needs migrating. Refuses a newer one, and backs up an older one."""
    refuse_newer(found := hall.store.format())
    if found.number < FORMAT:  # Once a step has run, it is too late.
        arn = store_of(hall).table.back_up(f"before-format-{FORMAT}-{hall.now()}")
        print(
            f"Backed up the table as {arn}. That holds players' addresses, so delete it with "
            "`aws dynamodb delete-backup` once you are sure that you will not go back.",
            flush=True,
        )
    return found != CURRENT


def migrate_table(hall: Hall) -> bool:
    with ThreadPoolExecutor(READERS) as pool:
        return migrate(hall, tqdm.write, progress=partial(tqdm, leave=None), each=pool.map)
