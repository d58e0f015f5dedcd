"""A whole migration, as either back end runs it."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from dicehall import app
from dicehall.core.days import DAY
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.uptime import Outage, Uptime
from dicehall.store.migrations import CURRENT, FORMAT, Map, Step, run_steps
from dicehall.store.retries import retried

ADVICE = (
    "Those records are damaged, or need one that is, and were left as they are. All else is "
    "migrated. To mend them, see Upgrading in docs/guide/hosting.md, and then run "
    "`dicehall migrate --again`."
)

Progress = Callable[[Iterable[Any], str], Iterable[Any]]


def migrate(
    hall: Hall,
    say: Callable[[str], None],
    *,
    last_up: float | None = None,
    progress: Progress = lambda items, name: items,
    each: Map = map,
) -> bool:
    """Brings the store to the current format, or repeats every step. False if it left a record."""
    found = hall.store.format()
    if found != CURRENT:
        hall.store.set_format(found._replace(number=FORMAT))
        try:
            _begin_outage(hall, last_up)
        except ValueError as error:
            say(f"Not counted as an outage: {error}.")
    whole = True
    passes = _passes(since=0 if found == CURRENT else found.finished)
    for collection, steps in progress(passes, "Migrating"):
        for page in progress(hall.store.scan(collection), collection):
            for left in run_steps(hall, steps, page, each):
                say(f"Not migrated: {left}")
                whole = False
    if not whole:
        say(ADVICE)
    hall.store.set_format(CURRENT)
    return whole


def _passes(since: int) -> list[tuple[str, list[Step[Any]]]]:
    """Groups a format's steps by collection, since on DynamoDB each pass reads the whole table."""
    steps = [step for module in app.modules("migrations") for step in module.STEPS]
    passes: dict[tuple[int, str], list[Step[Any]]] = {}
    for step in sorted(steps, key=lambda step: step.format):
        passes.setdefault((step.format, step.kind.collection), []).append(step)
    return [(collection, its) for (format, collection), its in passes.items() if format > since]


@retried
def _begin_outage(hall: Hall, last_up: float | None) -> None:
    """Marks the server as away until its next note, however soon that comes."""
    if notes := hall.store.get(Uptime, uptime.KEY):
        latest = max(notes.noted_at, last_up or 0)  # Version 0.2 may have run since a restore.
        hall.store.commit(notes.changed(noted_at=latest, due_at=latest))
    elif last_up:
        hall.store.commit(Uptime(key=uptime.KEY, noted_at=last_up, due_at=last_up))
    elif day := max((it.key for page in hall.store.scan("deal") for it in page), default=None):
        # Releases before format 2 made no such notes, but each day dealt the next.
        dealt = datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()
        latest = min(dealt, hall.clock())
        unsure = (Outage(began=dealt - DAY, ended=latest),)
        hall.store.commit(Uptime(key=uptime.KEY, noted_at=latest, due_at=latest, outages=unsure))
