"""What a club's members see. No view holds an address."""

from datetime import date

from dicehall.core.models import View


class ClubMember(View):
    id: str
    nickname: str | None
    avatar: str | None


class ClubView(View):
    id: str
    name: str
    invitation: str
    owner: str
    first_week: date
    members: list[ClubMember]


class ClubName(View):
    id: str
    name: str


class ClubList(View):
    clubs: list[ClubName]


class InvitationView(View):
    name: str
    members: int


class ClubRow(View):
    rank: int
    id: str
    nickname: str | None
    avatar: str | None
    score: int
    days: list[int | None]


class ClubWeek(View):
    closed: bool
    dice: list[ClubRow]
    puzzles: list[ClubRow]


class PastWeek(View):
    """Only the champions' rows. A table in which nobody scored has none."""

    monday: date
    dice: list[ClubRow]
    puzzles: list[ClubRow]


class PastWeeks(View):
    weeks: list[PastWeek]
    next: date | None
