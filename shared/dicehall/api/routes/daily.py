"""The ranked daily and its proofs."""

from fastapi import Response

from dicehall.api.bodies import Nothing, TurnMove
from dicehall.api.routing import new_router
from dicehall.api.visit import DayInPath, Visit, share
from dicehall.play import daily, deals, sessions
from dicehall.play.addresses import mailbox_of
from dicehall.play.board_views import PlayedAttempt
from dicehall.play.views import AttemptView, Overview, Proof, PublicKey, Today
from dicehall.rules.days import DAY

router = new_router("The ranked daily")


class OwnOverview(Overview):
    email: str | None = None
    """Where the account's codes go."""
    mailbox: str | None = None
    """The same for every spelling of that address."""


@router.get("/daily")
def read_today(visit: Visit) -> Today:
    return daily.today(visit.hall)


@router.get("/daily/overview")
def read_overview(visit: Visit) -> OwnOverview:
    player = visit.whoever_is_here()
    lapsed = player is None or player.key != sessions.player_id_in(visit.token)
    deleted = lapsed and sessions.names_deleted_player(visit.hall, visit.token)
    overview = daily.overview(visit.hall, player, deleted=deleted)
    email = player.address if player else None
    return OwnOverview(**dict(overview), email=email, mailbox=email and mailbox_of(email))


@router.get("/daily/key")
def read_key(visit: Visit) -> PublicKey:
    return deals.public_key(visit.hall)


@router.post(
    "/daily/{day}/attempt",
    status_code=201,
    responses={200: {"model": AttemptView, "description": "It was already begun"}},
)
def start_attempt(
    visit: Visit, day: DayInPath, response: Response, body: Nothing | None = None
) -> AttemptView:
    attempt, is_new = daily.start(visit.hall, visit.player(), day)
    response.status_code = 201 if is_new else 200
    return attempt


@router.get("/daily/{day}/attempt")
def read_attempt(visit: Visit, day: DayInPath) -> AttemptView:
    return daily.read(visit.hall, visit.player(), day)


@router.put("/daily/{day}/attempt", response_model=PlayedAttempt, response_model_exclude_none=True)
def play_attempt(visit: Visit, day: DayInPath, body: TurnMove, rows: bool = False) -> AttemptView:
    return daily.play(visit.hall, visit.player(), day, body.as_move(), with_rows=rows)


@router.get("/daily/{day}/proof")
def read_proof(visit: Visit, day: DayInPath, response: Response) -> Proof:
    share(response, DAY)
    return deals.proof(visit.hall, day)
