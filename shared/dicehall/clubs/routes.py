"""Clubs, their invitations and their weeks."""

from pydantic import Field

from dicehall.accounts.visit import Visit
from dicehall.clubs import editing, lookup, membership, tables
from dicehall.clubs.views import ClubList, ClubView, ClubWeek, InvitationView, PastWeeks
from dicehall.core.ids import RequestId
from dicehall.core.models import Body, Nothing
from dicehall.web.routing import Cursor, DayInPath, new_router

router = new_router("Clubs")


class Named(Body):
    name: str = Field(max_length=800)


class NewClub(Named):
    id: RequestId | None = None


@router.post("/clubs", status_code=201)
def found_club(visit: Visit, body: NewClub) -> ClubView:
    return membership.found(visit.hall, visit.player().key, body.name, body.id)


@router.get("/me/clubs")
def list_my_clubs(visit: Visit) -> ClubList:
    return lookup.my_clubs(visit.hall, visit.player())


@router.get("/clubs/{id}")
def read_club(visit: Visit, id: str) -> ClubView:
    return lookup.read(visit.hall, visit.player(), id)


@router.patch("/clubs/{id}")
def rename_club(visit: Visit, id: str, body: Named) -> ClubView:
    return editing.rename(visit.hall, visit.player(), id, body.name)


@router.delete("/clubs/{id}", status_code=204)
def delete_club(visit: Visit, id: str) -> None:
    editing.delete(visit.hall, visit.player(), id)


@router.post("/clubs/{id}/invitation")
def replace_invitation(visit: Visit, id: str, body: Nothing | None = None) -> ClubView:
    return editing.replace_invitation(visit.hall, visit.player(), id)


@router.delete("/clubs/{id}/members/{player}", status_code=204)
def remove_member(visit: Visit, id: str, player: str) -> None:
    membership.remove(visit.hall, visit.player(), id, player)


@router.get("/clubs/{id}/weeks")
def list_past_weeks(visit: Visit, id: str, cursor: Cursor = None) -> PastWeeks:
    return tables.past_weeks(visit.hall, visit.player(), id, cursor)


@router.get("/clubs/{id}/weeks/{monday}")
def read_week(visit: Visit, id: str, monday: DayInPath) -> ClubWeek:
    return tables.week(visit.hall, visit.player(), id, monday)


@router.get("/invitations/{invitation}")
def read_invitation(visit: Visit, invitation: str) -> InvitationView:
    return lookup.preview(visit.hall, invitation)


@router.post("/invitations/{invitation}/join")
def join_club(visit: Visit, invitation: str, body: Nothing | None = None) -> ClubView:
    return membership.join(visit.hall, visit.player().key, invitation)
