"""Records of clubs. An open week has none: it is read from the members' own cards."""

from dicehall.core.days import WEEK_DAYS, Day, Instant
from dicehall.store.record import Record, Value

Days = tuple[int | None, ...]
"""A score for each day from Monday to Sunday, or null where there is none."""

_NOT_PLAYED: Days = (None,) * WEEK_DAYS


class Club(Record):
    collection = "club"

    name: str
    invitation: str
    members: tuple[str, ...]
    """Player ids, longest-standing first."""
    members_changed_at: Instant
    removed: tuple[str, ...] = ()
    """Those who cannot come back by this invitation, since version 0.2 removed them under it."""
    ousted: tuple[str, ...] = ()
    """Those who were removed under earlier invitations and have not come back, the latest last."""
    first_week: Day
    next_to_seal: Day
    never_sealed_from: Day
    """The same as `next_to_seal`, unless the clock has gone back over weeks already sealed."""
    deleted: bool = False
    """It is gone for every caller, and a job is erasing what is left."""

    @property
    def owner(self) -> str:
        return self.members[0]


class Invitation(Record):
    """Leads from an invitation to its club. A replaced one stays a while, to say that it was."""

    collection = "invitation"

    club_id: str


class Results(Value):
    """One member's week."""

    player_id: str
    dice: Days = _NOT_PLAYED
    puzzles: Days = _NOT_PLAYED


class WeekSnapshot(Record):
    """A closed week, copied from the members' cards. It holds no name."""

    collection = "seal"

    sealed_at: Instant
    results: tuple[Results, ...]

    @staticmethod
    def key_for(club_id: str, monday: Day) -> str:
        return f"{club_id}/{monday}"
