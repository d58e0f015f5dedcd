"""A player's own record: reading, renaming and deleting it."""

from dicehall.accounts import mailboxes
from dicehall.accounts.mailboxes import mailbox_record
from dicehall.accounts.nickname_claims import move_claim
from dicehall.accounts.records import Player
from dicehall.clubs import membership
from dicehall.core.days import MINUTE, Day, closes_at, open_days
from dicehall.daily import scorecards
from dicehall.daily.records import Attempt
from dicehall.games.four_throws.rules import Choices
from dicehall.progress import sync
from dicehall.puzzles import puzzle_cards
from dicehall.ratings import ratings
from dicehall.services import jobs, uptime
from dicehall.services.hall import Hall
from dicehall.store.deletions import Deletion
from dicehall.store.interface import Change, Erase
from dicehall.store.retries import retried


@retried
def delete(hall: Hall, player_id: str) -> None:
    """Erases the player in one commit. Their rows leave the boards in further ones."""
    player = hall.store.get(Player, player_id)
    if player is None:
        return
    if player.address is None:
        hall.store.commit(Erase(player), Deletion.of(player))
        return
    card = scorecards.read(hall, player_id)
    barred_until = hall.now() + mailboxes.BAR_LIFE if card.withdrawn else None
    attempts, spent_days = _close_the_daily(hall, player)
    jobs.commit_and_try(
        hall,
        Erase(player),
        Deletion.of(player),
        *membership.leaving_all(hall, player),
        *move_claim(hall, player, None),
        *attempts,
        mailboxes.vacated(mailbox_record(hall, player.address), spent_days, barred_until),
        scorecards.withdrawn_for_good(card, hall.now()),
        puzzle_cards.emptied(hall, player_id),
        *ratings.emptied(hall, player_id),
        jobs.plan("clear-boards", player_id),
        *_erase_progress(hall, player_id),
    )


def _erase_progress(hall: Hall, player_id: str) -> list[Change]:
    log = sync.emptied(hall, player_id)
    return [log, jobs.plan("erase-progress", player_id)] if log.has_pages else [log]


def _close_the_daily(hall: Hall, player: Player) -> tuple[list[Change], tuple[Day, ...]]:
    """Also gives the open days that had an attempt, so that signing up again earns no second."""
    moments = uptime.trusted_now(hall), hall.now(), hall.now() + MINUTE
    days = sorted({day for each in moments for day in open_days(each)})
    keys = {day: Attempt.key_for(day, player.key) for day in days}
    begun = hall.store.get_many(Attempt, keys.values())
    # Taking the place of each attempt not yet begun shuts out a start that is in flight.
    changes: list[Change] = [
        Attempt(key=key, choices=Choices(finished=True), expires_at=closes_at(day))
        for day, key in keys.items()
        if key not in begun
    ]
    return changes, tuple(day for day in days if day in player.spent_days or keys[day] in begun)
