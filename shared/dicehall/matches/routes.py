"""Matches between friends."""

from typing import Annotated, Literal

from fastapi import Header, Query, Response
from pydantic import BeforeValidator

from dicehall.accounts.visit import Visit
from dicehall.core.ids import RequestId
from dicehall.core.models import Body, Nothing
from dicehall.games.referee import BestOf, MatchKind
from dicehall.games.registry import AnyMoveBody, GameName
from dicehall.matches import actions, lists, lookup
from dicehall.matches.offers import blocks, offering
from dicehall.matches.records import MoveSeconds
from dicehall.matches.views import BlockList, MatchList, MatchView
from dicehall.web.routing import ARRIVED_AT, Cursor, in_thread, new_router, tagged


def _whole_number(value: object) -> object:
    if type(value) is not int:  # Python would take `true` for 1.
        raise ValueError("it must be 1, 3 or 5")
    return value


class NewMatch(Body):
    game: GameName
    kind: MatchKind
    best_of: Annotated[BestOf, BeforeValidator(_whole_number)] | None = None
    move_seconds: MoveSeconds | None = None
    opponent: str | None = None
    """The id of a rival or a club-mate, to whom the match is then offered."""
    id: RequestId | None = None


class NewReaction(Body):
    reaction: Literal["hello", "nice", "ouch", "thanks"]


class Rematch(Body):
    even_if_expired: bool = False


class Decline(Body):
    block: bool = False


OnlyOpen = Annotated[bool, Query(alias="open", description="Only those waiting or in play")]

PROBLEM_FIELDS = {"match": MatchView}

router = new_router("Matches")


@router.post("/matches", status_code=201)
def create_match(visit: Visit, body: NewMatch) -> MatchView:
    terms = body.game, body.kind, body.best_of, body.move_seconds, body.id
    if body.opponent is not None:
        return offering.offer(visit.hall, visit.player(), body.opponent, *terms)
    return actions.create(visit.hall, visit.player(), *terms)


@router.get(
    "/matches/{id}", response_model=MatchView, responses={304: {"description": "Unchanged"}}
)
def read_match(visit: Visit, id: str, if_none_match: Annotated[str, Header()] = "") -> Response:
    match, visitor = lookup.watch(visit.hall, id, visit.token)
    visit.remember(visitor)
    return tagged(match, if_none_match)


@router.post("/matches/{id}/join")
def join_match(visit: Visit, id: str, body: Nothing | None = None) -> MatchView:
    return actions.join(visit.hall, visit.player(), id)


@router.post("/matches/{id}/decline")
def decline_offer(visit: Visit, id: str, body: Decline | None = None) -> MatchView:
    block = isinstance(body, Decline) and body.block
    return offering.decline(visit.hall, visit.player(), id, block=block)


@router.put("/matches/{id}/moves")
async def move_in_match(visit: Visit, id: str, body: AnyMoveBody) -> MatchView:
    # The whole body is here by now, so sending it slowly buys no time to think.
    arrived_at = visit.scope.get(ARRIVED_AT) or visit.hall.clock()
    with visit.hall.live_play.move_in_flight(id, arrived_at):
        return await in_thread(lambda: actions.move(visit.hall, visit.player(), id, body.as_move()))


@router.post("/matches/{id}/resign")
def resign_match(visit: Visit, id: str, body: Nothing | None = None) -> MatchView:
    return actions.resign(visit.hall, visit.player(), id)


@router.post("/matches/{id}/call-off")
def call_off_match(visit: Visit, id: str, body: Nothing | None = None) -> MatchView:
    return actions.call_off(visit.hall, visit.player(), id)


@router.post("/matches/{id}/reactions")
def react_in_match(visit: Visit, id: str, body: NewReaction) -> MatchView:
    return actions.react(visit.hall, visit.player(), id, body.reaction)


@router.post("/matches/{id}/seen")
def mark_result_seen(visit: Visit, id: str, body: Nothing | None = None) -> MatchView:
    return actions.mark_seen(visit.hall, visit.player(), id)


@router.post("/matches/{id}/rematch")
def ask_for_rematch(visit: Visit, id: str, body: Rematch | None = None) -> MatchView:
    even_if_expired = isinstance(body, Rematch) and body.even_if_expired
    return offering.rematch(visit.hall, visit.player(), id, even_if_expired=even_if_expired)


@router.get("/me/matches")
def list_my_matches(visit: Visit, cursor: Cursor = None, only_open: OnlyOpen = False) -> MatchList:
    listing = lists.open_matches if only_open else lists.my_matches
    return listing(visit.hall, visit.player().key, cursor)


@router.get("/me/blocks")
def list_my_blocks(visit: Visit) -> BlockList:
    return blocks.my_blocks(visit.hall, visit.player().key)


@router.put("/me/blocks/{player}", status_code=204)
def block_player(visit: Visit, player: str, body: Nothing | None = None) -> None:
    blocks.block(visit.hall, visit.player(), player)


@router.delete("/me/blocks/{player}", status_code=204)
def unblock_player(visit: Visit, player: str) -> None:
    blocks.unblock(visit.hall, visit.player().key, player)
