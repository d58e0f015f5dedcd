"""`dicehall clock` shows whether a hall doubts its clock, or confirms that it is right."""

import argparse

from dicehall.cli.halls import open_hall
from dicehall.core.days import written
from dicehall.services import uptime


def run(arguments: argparse.Namespace) -> None:
    with open_hall(arguments) as hall:
        now, before = written(hall.clock()), uptime.timeline(hall).jumped_from
        if before is None:
            print(f"The clock says {now}, and is trusted.")
        elif arguments.action == "confirm":
            uptime.confirm_clock(hall)
            print(f"The clock says {now}, and is trusted from now on.")
        else:
            print(
                f"The clock says {now}, and is doubted: it jumped from {written(before)}. "
                "Put it right, or run `dicehall clock confirm`."
            )
