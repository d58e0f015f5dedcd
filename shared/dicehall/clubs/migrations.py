"""Brings clubs to the present format."""

from dicehall.accounts.records import Player
from dicehall.clubs import membership
from dicehall.clubs.erasing import ERASE_CLUB
from dicehall.clubs.limits import MOST_CLUBS
from dicehall.clubs.records import Club
from dicehall.clubs.snapshots import TAKE_SNAPSHOTS
from dicehall.services.hall import Hall
from dicehall.services.migrations import chores_become, reminders_become
from dicehall.store.interface import Change
from dicehall.store.migrations import Step


def _mend_members(hall: Hall, club: Club) -> list[Change]:
    """Mends what version 0.1 did after 0.2: it dropped players' clubs, and left the deleted in.

    A club's changes are too many for one commit, so it commits a member at a time.
    """
    if club.deleted:
        return []
    players = hall.store.get_many(Player, club.members)
    for member_id in club.members:
        player = players.get(member_id)
        if player and club.key in player.clubs:
            continue
        if player and len(player.clubs) < MOST_CLUBS:
            listed = player.changed(clubs=(*player.clubs, club.key))
            hall.store.commit(listed, *membership.without_expiry(hall, member_id))
        elif current := hall.store.get(Club, club.key):
            hall.store.commit(*membership.leaving(hall, current, member_id))
    return []


def _keep_cards(hall: Hall, player: Player) -> list[Change]:
    return membership.without_expiry(hall, player.key) if player.clubs else []


STEPS = [
    Step(2, Player, _keep_cards),
    Step(2, Club, _mend_members),
    chores_become(ERASE_CLUB, "club_id"),
    reminders_become(TAKE_SNAPSHOTS, "club"),
]
