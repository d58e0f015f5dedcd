"""Makes a backup's copy ready to be served, as either back end does before it moves in."""

import sys
from contextlib import suppress

from dicehall import app
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.restoring import Archive, Carried, carry_over
from dicehall.store.migrations import FORMAT
from dicehall.store.unreadable import Unreadable


def make_ready(copy: Hall, former: Archive | None) -> list[Carried]:
    """Carries over into the copy. It keeps its format, so that its own release can serve it."""
    features, carried = app.modules("restoring"), []
    for each in features:
        if hasattr(each, "begin"):
            each.begin(copy)
    if former:
        # Accounts come last, so that a deletion notes the attempts that were carried over.
        steps = [step for each in reversed(features) for step in each.STEPS]
        carried = carry_over(copy, former, steps)
    for each in features:
        if hasattr(each, "finish"):
            each.finish(copy)
    if copy.store.format().number < FORMAT:  # Its release may know no such jobs, nor tallies.
        for kind in jobs.upkeep_kinds(copy):
            with suppress(Unreadable):
                jobs.run_due(copy, kind, most=sys.maxsize)
        copy.store.catch_up()
    return carried
