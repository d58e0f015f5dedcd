"""Parties."""

from contextlib import ExitStack
from typing import Annotated, Literal

from fastapi import Header, Path, Response
from pydantic import Field

from dicehall.accounts.visit import Visit
from dicehall.core.ids import RequestId
from dicehall.core.models import Body, Nothing
from dicehall.games.four_throws.turns import TurnMove
from dicehall.parties import actions, lists, lookup, opening, throwing
from dicehall.parties.records import PartyGameName
from dicehall.parties.views import PartyList, PartyView, RoundView, view_of
from dicehall.web.routing import ARRIVED_AT, in_thread, new_router, tagged


class NewParty(Body):
    game: PartyGameName
    rounds: Literal[3, 5] | None = None
    after: str | None = None
    """The id of a party that the caller hosts, whose players are then led to this one."""
    id: RequestId | None = None


class NewRound(Body):
    round: int = Field(ge=1)


class PartyChanges(Body):
    locked: bool


RoundInPath = Annotated[int, Path(ge=1)]

PROBLEM_FIELDS = {"party": PartyView}

router = new_router("Parties")


@router.post("/parties", status_code=201)
def create_party(visit: Visit, body: NewParty) -> PartyView:
    return opening.create(visit.hall, visit.player(), body.game, body.rounds, body.after, body.id)


@router.get(
    "/parties/{id}", response_model=PartyView, responses={304: {"description": "Unchanged"}}
)
def read_party(visit: Visit, id: str, if_none_match: Annotated[str, Header()] = "") -> Response:
    snapshot, caller = lookup.find_to_show(visit.hall, id), visit.anyone()
    return tagged(view_of(snapshot, caller.key if caller else None), if_none_match)


@router.patch("/parties/{id}")
def change_party(visit: Visit, id: str, body: PartyChanges) -> PartyView:
    return actions.lock(visit.hall, visit.player(), id, locked=body.locked)


@router.post("/parties/{id}/join")
def join_party(visit: Visit, id: str, body: Nothing | None = None) -> PartyView:
    return actions.join(visit.hall, visit.player(), id)


@router.delete("/parties/{id}/players/{seat}")
def vacate_party_seat(visit: Visit, id: str, seat: int) -> PartyView:
    return actions.vacate(visit.hall, visit.player(), id, seat)


@router.post("/parties/{id}/rounds")
def begin_party_round(visit: Visit, id: str, body: NewRound) -> PartyView:
    return actions.begin_round(visit.hall, visit.player(), id, body.round)


@router.get("/parties/{id}/rounds/{round}")
def read_party_round(visit: Visit, id: str, round: RoundInPath) -> RoundView:
    return actions.show_round(visit.hall, id, round)


@router.put("/parties/{id}/turns/{round}")
async def throw_in_party(visit: Visit, id: str, round: RoundInPath, body: TurnMove) -> PartyView:
    hall, arrived_at = visit.hall, visit.scope.get(ARRIVED_AT) or visit.hall.clock()
    with ExitStack() as in_flight:
        in_flight.enter_context(hall.live_play.move_in_flight(id, arrived_at))
        return await in_thread(
            lambda: throwing.throw(hall, visit.player(), id, round, body.as_move(), in_flight)
        )


@router.post("/parties/{id}/finish")
def finish_party(visit: Visit, id: str, body: Nothing | None = None) -> PartyView:
    return actions.finish(visit.hall, visit.player(), id)


@router.get("/me/parties")
def list_my_parties(visit: Visit) -> PartyList:
    return lists.my_parties(visit.hall, visit.player().key)
