"""Founding, joining and leaving.

A club lists its members and a player their clubs. One commit changes both, so no race passes
either limit. Closed weeks get snapshots first, since they belong to those they closed on.
"""

from dicehall.accounts.records import Player
from dicehall.clubs import editing, lookup, snapshots
from dicehall.clubs.erasing import unlisted
from dicehall.clubs.limits import MOST_CLUBS, MOST_MEMBERS, club_limits
from dicehall.clubs.records import Club, Invitation
from dicehall.clubs.views import ClubView
from dicehall.clubs.weeks import monday_of
from dicehall.core.days import day_at
from dicehall.core.errors import Refusal
from dicehall.core.ids import id_for, new_id
from dicehall.daily.records import Scorecard
from dicehall.puzzles.records import PuzzleCard
from dicehall.services import jobs, rate_limits
from dicehall.services.hall import Hall
from dicehall.services.restoring import Deletion
from dicehall.store.interface import Change
from dicehall.store.retries import retried


@retried
def found(hall: Hall, player_id: str, typed_name: str, request_id: str | None = None) -> ClubView:
    player, now = lookup.check_may_join(hall.store.get(Player, player_id)), hall.now()
    club_id = id_for(player_id, request_id)
    founded = hall.store.get(Club, club_id) if request_id else None
    if founded and not founded.deleted and player_id in founded.members:
        return lookup.show(hall, founded)
    if request_id and (founded or hall.store.get(Deletion, Deletion.key_for(Club, club_id))):
        raise Refusal("stale", "That id founded a club that you have left. Send a new id.")
    monday = monday_of(day_at(now))
    club = Club(
        key=club_id,
        name=editing.parse_club_name(hall, typed_name),
        invitation=new_id(),
        members=(player.key,),
        members_changed_at=now,
        first_week=monday,
        next_to_seal=monday,
        never_sealed_from=monday,
    )
    invitation = Invitation(key=club.invitation, club_id=club.key)
    hall.store.commit(club, invitation, snapshots.job_of(club), *_listing(hall, player, club))
    return lookup.show(hall, club)


@retried
def join(hall: Hall, player_id: str, invitation: str) -> ClubView:
    player = lookup.check_may_join(hall.store.get(Player, player_id))
    club = lookup.by_invitation(hall, invitation, player.key)
    if player.key in club.members:
        return lookup.show(hall, club)
    if len(club.members) >= MOST_MEMBERS:
        raise Refusal("full", f"This club is full: it has {MOST_MEMBERS} members.")
    club = _with_members(hall, club, (*club.members, player.key))
    club = club.changed(ousted=tuple(each for each in club.ousted if each != player.key))
    hall.store.commit(club, *_listing(hall, player, club))
    return lookup.show(hall, club)


@retried
def remove(hall: Hall, player: Player, club_id: str, member_id: str) -> None:
    """A member leaves, or the owner removes one."""
    leaves = member_id == player.key
    club = (lookup.as_member if leaves else lookup.as_owner)(hall, player, club_id)
    if member_id not in club.members:
        raise Refusal("not_found", "That player is not in the club.")
    changes = leaving(hall, club, member_id) if leaves else _removal(hall, club, member_id)
    jobs.commit_and_try(hall, *changes, *_unlisting(hall, club, member_id))


def oust(hall: Hall, club_id: str, member_id: str) -> None:
    """Makes a removal again, after a restore. Its member may be the only one in the backup."""
    if club := lookup.find(hall, club_id):
        removal = leaving if club.members == (member_id,) else _removal
        changes = removal(hall, club, member_id)
        jobs.commit_and_try(hall, *changes, *_unlisting(hall, club, member_id))


def leaving_all(hall: Hall, player: Player) -> list[Change]:
    """Takes a deleted account out of its clubs, in at most five changes a club."""
    clubs = lookup.clubs_of(hall, player)
    return [change for club in clubs for change in leaving(hall, club, player.key)]


def _listing(hall: Hall, player: Player, club: Club) -> list[Change]:
    others = [each for each in player.clubs if each != club.key]
    if len(others) >= MOST_CLUBS:  # Some may have just been deleted.
        others = [each.key for each in lookup.clubs_of(hall, player)]
    if len(others) >= MOST_CLUBS:
        raise Refusal("too_many_clubs", f"You are in {MOST_CLUBS} clubs. Leave one first.")
    spent = rate_limits.spend(hall, club_limits(player.key))
    cards = [] if others else without_expiry(hall, player.key)
    return [player.changed(clubs=(*others, club.key)), *spent, *cards]


def without_expiry(hall: Hall, player_id: str) -> list[Change]:
    """Keeps a new member's cards, since the week's earlier results count in the club."""
    cards = hall.store.get(Scorecard, player_id), hall.store.get(PuzzleCard, player_id)
    return [card.changed(expires_at=None) for card in cards if card and card.expires_at]


def _unlisting(hall: Hall, club: Club, member_id: str) -> list[Change]:
    member = hall.store.get(Player, member_id)
    return [unlisted(member, club.key)] if member else []


def leaving(hall: Hall, club: Club, member_id: str) -> list[Change]:
    if club.members == (member_id,):
        return editing.deletion(hall, club)
    return [_without(hall, club, member_id)]


def _removal(hall: Hall, club: Club, member_id: str) -> list[Change]:
    """Removes a member and replaces the invitation, or they could return by another address."""
    club = _without(hall, club, member_id)
    club, invitations = editing.with_new_invitation(hall, club, ousting=(member_id,))
    return [club, *invitations]


def _without(hall: Hall, club: Club, member_id: str) -> Club:
    return _with_members(hall, club, tuple(each for each in club.members if each != member_id))


def _with_members(hall: Hall, club: Club, members: tuple[str, ...]) -> Club:
    return snapshots.take_all_due(hall, club).changed(
        members=members, members_changed_at=hall.now()
    )
