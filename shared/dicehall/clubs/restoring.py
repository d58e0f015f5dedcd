"""Carries over the removals from clubs, and their deletions."""

from contextlib import suppress

from dicehall.clubs import editing, lookup, membership, snapshots
from dicehall.clubs.records import Club, Invitation
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.services.migrations import Reminder
from dicehall.services.restoring import CarryStep, Salvage, deletions_of
from dicehall.store.interface import Erase
from dicehall.store.unreadable import Unreadable


def carry_removals(hall: Hall, former: Salvage, later: Club) -> int:
    """With the invitation that took the place of the one which they know."""
    club = lookup.find(hall, later.key)
    if club is None or later.deleted or later.members_changed_at < club.members_changed_at:
        return 0
    known = {*club.ousted, *club.removed}
    gone = [each for each in (*later.ousted, *later.removed) if each not in known]
    invitation = former.get(Invitation, club.invitation)
    replaced = invitation is not None and invitation.expires_at is not None
    for member_id in club.members:
        if member_id in gone:
            membership.oust(hall, later.key, member_id)
    if (gone or replaced) and (club := lookup.find(hall, later.key)):
        # The members have passed the later one on, but version 0.2's removed know it too.
        shared = later.invitation if replaced and not later.removed else None
        others = tuple(each for each in gone if each not in club.ousted)
        club, invitations = editing.with_new_invitation(hall, club, ousting=others, key=shared)
        hall.store.commit(club, *invitations)
    return len(gone)


def _delete_again(hall: Hall, club_id: str) -> bool:
    if club := lookup.find(hall, club_id):
        jobs.commit_and_try(hall, *editing.deletion(hall, club))
    return club is not None


def finish(hall: Hall) -> None:
    """Puts each club's reminder where its job would be, in a backup of format 1.

    Version 0.2 purges nothing while a reminder is overdue, and never drops a stale one.
    """
    for reminder in Salvage(hall.store).every(Reminder, ("club/",)):
        with suppress(Unreadable):
            club = lookup.find(hall, reminder.subject)
            key = f"club/{snapshots.job_of(club).name_in_group}" if club else None
            if key != reminder.key:
                is_new = key and not hall.store.get(Reminder, key)
                moved = [reminder.changed(key=key, revision=None)] if is_new else []
                hall.store.commit(Erase(reminder), *moved)


STEPS = [CarryStep("removals from clubs", Club, carry_removals), deletions_of(Club, _delete_again)]
