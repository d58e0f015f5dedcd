"""The whole solve: checks, sweeps on every core, and checkpoints."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from tqdm import tqdm

from dicehall.core.errors import OperatorError
from dicehall.games.knucklebones.solver.lanes import Lanes
from dicehall.games.knucklebones.solver.layout import CERTAIN, positions
from dicehall.games.knucklebones.solver.sweep import own_drops, update_slabs
from dicehall.games.knucklebones.solver.table import FILE_NAME, Table

CHECKPOINT_SECONDS = 120
COMPILER_BYTES = 300_000_000


def solve(lanes: Lanes, folder: Path) -> Table:
    """Sweeps until the values settle, from the folder's checkpoint if it has one."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = Table.open(folder, lanes) if (folder / FILE_NAME).exists() else None
    if checkpoint and checkpoint.settled:
        return checkpoint
    _check_room(2 * positions(len(lanes)), folder, resuming=checkpoint is not None)
    table = checkpoint.in_memory(folder) if checkpoint else Table.blank(lanes)
    saved_at = time.monotonic()
    while not table.settled:
        sweep(table)
        if table.settled or time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
            table.save(folder)
            saved_at = time.monotonic()
    return table


def sweep(table: Table) -> None:
    """Updates every position in place, fullest lanes first, since most drops lead to those.

    Threads write separate slabs. One may read a value just before another improves it, which
    costs nothing but a little of the sweep's progress.
    """
    moves = table.lanes.moves
    own = own_drops(moves)
    pairs = [(lane, int(other)) for lane, other in enumerate(moves.mirror) if lane <= other][::-1]
    label = f"Sweep {table.sweeps + 1}"
    change = 0
    with (
        tqdm(desc=label, total=len(table.values), unit=" positions", unit_scale=True) as bar,
        ThreadPoolExecutor(os.cpu_count()) as pool,
    ):
        changes = pool.map(lambda pair: update_slabs(table.values, moves, own, *pair), pairs)
        for (first, last), slab_change in zip(pairs, changes, strict=True):
            change = max(change, slab_change)
            bar.update(positions(last + 1) - positions(first))
        bar.set_postfix_str(f"largest change {change / CERTAIN:.5f}")
    table.sweeps += 1
    table.change = change


def _check_room(table_bytes: int, folder: Path, *, resuming: bool) -> None:
    # A new checkpoint is written beside the last one, which a resumed solve already has.
    disk = table_bytes if resuming else 2 * table_bytes
    for what, needed, free in (
        ("memory", table_bytes + COMPILER_BYTES, psutil.virtual_memory().available),
        (f"disk in {folder}", disk, shutil.disk_usage(folder).free),
    ):
        if free < needed:
            raise OperatorError(
                f"Solving needs {needed / 1e9:.1f} GB of {what}, and {free / 1e9:.1f} GB is free."
            )
    if not os.access(folder, os.W_OK):
        raise OperatorError(f"{folder} cannot be written to. Choose another folder.")
