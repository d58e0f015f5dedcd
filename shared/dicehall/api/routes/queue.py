"""The queue, which pairs strangers."""

from dicehall.api.bodies import Nothing
from dicehall.api.routing import new_router
from dicehall.api.visit import Visit
from dicehall.play.matches import queue
from dicehall.play.views import QueueView

__all__ = ["router"]

router = new_router("Queue")


@router.post("/queue")
def enter_queue(visit: Visit, body: Nothing | None = None) -> QueueView:
    return queue.enter(visit.hall, visit.player().key)


@router.delete("/queue")
def leave_queue(visit: Visit) -> QueueView:
    return queue.leave(visit.hall, visit.player().key)
