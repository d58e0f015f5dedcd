"""The job that erases a deleted club. Its members and weeks are too many for one commit."""

from dicehall.accounts.records import Player
from dicehall.clubs.records import Club, WeekSnapshot
from dicehall.services.hall import Hall
from dicehall.services.jobs import JobKind
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried

BATCH = 25


def erase(hall: Hall, club_id: str) -> None:
    while _erase_some(hall, club_id):
        pass


ERASE_CLUB = JobKind("erase-club", erase)


def unlisted(player: Player, club_id: str) -> Player:
    return player.changed(clubs=tuple(each for each in player.clubs if each != club_id))


@retried
def _erase_some(hall: Hall, club_id: str) -> bool:
    """Members first, so that they soonest have room for another club. Says if more is left."""
    club = hall.store.get(Club, club_id)
    if club is None or not club.deleted:
        return False
    changes: list[Change]
    if club.members:
        players = hall.store.get_many(Player, club.members[:BATCH]).values()
        changes = [unlisted(player, club_id) for player in players]
        hall.store.commit(club.changed(members=club.members[BATCH:]), *changes)
        return True
    changes = [Erase(snapshot) for snapshot in hall.store.group(WeekSnapshot, club_id, limit=BATCH)]
    more = len(changes) == BATCH
    hall.store.commit(*changes, *([] if more else [Erase(club)]))
    return more
