"""Renames a club, replaces its invitation, or deletes it."""

from dicehall.accounts.nicknames import parse_name
from dicehall.accounts.records import Player
from dicehall.clubs import lookup, snapshots
from dicehall.clubs.erasing import ERASE_CLUB
from dicehall.clubs.limits import CLUB_NAME, MOST_OUSTED, REPLACED_INVITATION_KEPT, club_limits
from dicehall.clubs.records import Club, Invitation
from dicehall.clubs.views import ClubView
from dicehall.core.ids import new_id
from dicehall.services import jobs, rate_limits
from dicehall.services.hall import Hall
from dicehall.services.restoring import Deletion
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried


def parse_club_name(hall: Hall, typed: str) -> str:
    return parse_name(CLUB_NAME, typed, hall.policy.forbidden_nicknames)


@retried
def rename(hall: Hall, player: Player, club_id: str, typed_name: str) -> ClubView:
    club = lookup.as_owner(hall, player, club_id).changed(name=parse_club_name(hall, typed_name))
    hall.store.commit(club, *rate_limits.spend(hall, club_limits(player.key)))
    return lookup.show(hall, club)


@retried
def replace_invitation(hall: Hall, player: Player, club_id: str) -> ClubView:
    club, invitations = with_new_invitation(hall, lookup.as_owner(hall, player, club_id))
    spent = rate_limits.spend(hall, club_limits(player.key))
    hall.store.commit(club, *invitations, *spent)
    return lookup.show(hall, club)


@retried
def delete(hall: Hall, player: Player, club_id: str) -> None:
    jobs.commit_and_try(hall, *deletion(hall, lookup.as_owner(hall, player, club_id)))


def with_new_invitation(
    hall: Hall, club: Club, *, ousting: tuple[str, ...] = (), key: str | None = None
) -> tuple[Club, list[Invitation]]:
    invitations = [Invitation(key=key or new_id(), club_id=club.key)]
    if old := hall.store.get(Invitation, club.invitation):
        invitations.append(old.changed(expires_at=hall.now() + REPLACED_INVITATION_KEPT))
    ousted = (*club.ousted, *club.removed, *ousting)[-MOST_OUSTED:]
    return club.changed(invitation=invitations[0].key, removed=(), ousted=ousted), invitations


def deletion(hall: Hall, club: Club) -> list[Change]:
    """The changes that end a club for every caller, with the job that erases the rest."""
    invitation = hall.store.get(Invitation, club.invitation)
    return [
        club.changed(deleted=True, name="", removed=(), ousted=()),
        Deletion.of(club),
        *([Erase(invitation)] if invitation else []),
        *snapshots.without_job(hall, club),
        ERASE_CLUB.at_once(club.key),
    ]
