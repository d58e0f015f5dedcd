"""Players made straight through the use cases, for tests that are about something else."""

from dicehall.accounts import renaming, sessions
from dicehall.accounts.card_expiry import retention_of
from dicehall.accounts.mailboxes import mailbox_record
from dicehall.accounts.records import Player
from dicehall.core.days import day_at
from dicehall.core.ids import new_id
from dicehall.daily import attempts, scorecards
from dicehall.games.four_throws.rules import make_choices
from dicehall.store.retries import retried


def new_account(hall, nickname):
    """A signed-in account. Its `ticket.token` is the cookie's value."""
    player_id = new_id()
    address = f"{player_id}@example.com"
    visitor = sessions.begin(Player(key=player_id, address=address), hall.now())
    hall.store.commit(visitor.player, mailbox_record(hall, address).changed(player_id=player_id))
    return visitor._replace(player=renaming.set_nickname(hall, player_id, nickname))


def play_today(hall, player, holds=()):
    day = day_at(hall.now())
    attempts.start(hall, player, day)
    return attempts.play(hall, player, day, make_choices(holds, bank=True))


def score_changes(hall, player, day, score):
    """Read afresh, since a test's copy of the player may be from before they joined a club."""
    retention = retention_of(hall, hall.store.get(Player, player.key) or player)
    card = scorecards.read(hall, player.key)
    return scorecards.scored(card, day, score, hall.now(), retention)[1]


@retried
def give_score(hall, player, day, score):
    """Puts a chosen score on the boards, which no sequence of holds could promise."""
    hall.store.commit(*score_changes(hall, player, day, score))
