"""Carrying over what became of people. Only a record counts, and never an absence."""

from dicehall.accounts import deletion as accounts
from dicehall.accounts import mailboxes, moderation
from dicehall.accounts.records import Mailbox, PendingCode, Player
from dicehall.clubs import lookup, owning
from dicehall.clubs.records import Club
from dicehall.daily import scorecards
from dicehall.daily.records import Scorecard
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.archive import Salvage
from dicehall.store.deletions import Deletion
from dicehall.store.interface import Erase
from dicehall.store.unreadable import get_readable


def carry_deletion(hall: Hall, former: Salvage, deletion: Deletion) -> int:
    collection, _, key = deletion.key.partition(":")
    if collection == Player.collection and hall.store.get(Player, key):
        accounts.delete(hall, key)
    elif collection == Club.collection and (club := lookup.find(hall, key)):
        jobs.commit_and_try(hall, *owning.deletion(hall, club))
    else:
        if hall.store.get(Deletion, deletion.key) is None:  # For a next restore, of a later backup.
            hall.store.commit(deletion.changed(revision=None))
        return 0
    return 1


def carry_older_deletion(hall: Hall, former: Salvage, card: Scorecard) -> int:
    """Versions 0.1 and 0.2 recorded an account's by a withdrawn card that expires."""
    if not (card.withdrawn and card.expires_at) or former.get(Player, card.key):
        return 0
    return carry_deletion(hall, former, Deletion(key=Deletion.key_for(Player, card.key)))


def carry_bar(hall: Hall, former: Salvage, later: Mailbox) -> int:
    """By mailbox, since the backup may have an earlier account there, or none."""
    now = hall.now()
    card = former.get(Scorecard, later.player_id) if later.player_id else None
    if not (mailboxes.is_barred(later, now) or (card and card.withdrawn)):
        return 0
    mailbox = hall.store.get(Mailbox, later.key) or Mailbox(key=later.key)
    if mailbox.player_id:
        if scorecards.read(hall, mailbox.player_id).withdrawn:
            return 0
        moderation.bar(hall, mailbox.player_id)
    elif mailboxes.is_barred(mailbox, now):
        return 0
    else:
        until = later.barred_until or now + mailboxes.BAR_LIFE
        hall.store.commit(mailboxes.vacated(mailbox, mailbox.spent_days, until))
    return 1


def carry_sign_out(hall: Hall, former: Salvage, later: Player) -> int:
    guest = hall.store.get(Player, later.key) if later.guest and not later.sessions else None
    if not (guest and guest.sessions):
        return 0
    hall.store.commit(guest.changed(sessions=()))
    return 1


def end_sign_ins(hall: Hall) -> None:
    """Of accounts. A guest has no way to sign in again, and keeps theirs."""
    for page in hall.store.scan(Player.collection):
        players = get_readable(hall.store, Player, (each.key for each in page)).values()
        if signed_in := [each for each in players if each.sessions and not each.guest]:
            hall.store.commit(*(each.changed(sessions=()) for each in signed_in))
    for page in hall.store.scan(PendingCode.collection):  # Each may have been used since.
        if codes := get_readable(hall.store, PendingCode, (each.key for each in page)).values():
            hall.store.commit(*map(Erase, codes))
