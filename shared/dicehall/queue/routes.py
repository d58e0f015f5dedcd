"""The queue, which pairs strangers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from pydantic import Field

from dicehall.accounts.visit import Visit
from dicehall.core.models import Body
from dicehall.queue import pairing
from dicehall.queue.pairing import QueueView
from dicehall.services.hall import Hall
from dicehall.web.routing import new_router

router = new_router("Queue")

_ONE_AT_A_TIME = ThreadPoolExecutor(1, "queue")
"""Entrants all write one record. More threads would only race, and be missed by running games."""


class Entrance(Body):
    computer: bool = Field(
        default_factory=bool,  # A plain default would be required in the client's types.
        description="If true and nobody is waiting, the match is against the computer",
    )


@router.post("/queue")
async def enter_queue(visit: Visit, body: Entrance | None = None) -> QueueView:
    return await _in_turn(visit, pairing.play_now if body and body.computer else pairing.enter)


@router.delete("/queue")
async def leave_queue(visit: Visit) -> QueueView:
    return await _in_turn(visit, pairing.leave)


async def _in_turn(visit: Visit, use_case: Callable[[Hall, str], QueueView]) -> QueueView:
    job = _ONE_AT_A_TIME.submit(lambda: use_case(visit.hall, visit.player().key))
    return await asyncio.wrap_future(job)
