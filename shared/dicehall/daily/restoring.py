"""Carrying over the dice that players have seen, so that none is played again."""

from datetime import date

from dicehall.accounts.card_expiry import retention_of
from dicehall.accounts.records import Mailbox, Player
from dicehall.accounts.restoring import DELETIONS, bar_again
from dicehall.core.days import closes_at
from dicehall.daily import deals, scorecards
from dicehall.daily.migrations import FROM_CARDS
from dicehall.daily.records import Attempt, Deal, Scorecard
from dicehall.services.hall import Hall
from dicehall.services.restoring import CarryStep, Deletion, Salvage
from dicehall.store.interface import Change
from dicehall.store.migrations import run_steps


def begin(hall: Hall) -> None:
    """Makes `Player.barred` true to the cards in a backup of format 1, where they alone count."""
    for step in FROM_CARDS:
        if hall.store.format().finished < step.format:
            for page in hall.store.scan(step.kind.collection):
                run_steps(hall, [step], page)


def carry_deal(hall: Hall, former: Salvage, later: Deal) -> int:
    """For the day's proof. A new, empty hall has dealt too, but with another key."""
    own = hall.store.get(Deal, later.key)
    if own and later.shown and not own.shown and later.signature == own.signature:
        hall.store.commit(own.changed(shown=True))
    elif own is None and later.public_key == deals.public_key(hall).public_key:
        hall.store.commit(later.changed(revision=None))
    else:
        return 0
    return 1


def carry_attempt(hall: Hall, former: Salvage, later: Attempt) -> int:
    named_day, _, player_id = later.key.partition(":")
    day, player = date.fromisoformat(named_day), hall.store.get(Player, player_id)
    if player is None or later.expires_at == closes_at(day):  # A deletion's, and never begun.
        return 0
    own = hall.store.get(Attempt, later.key)
    if own and (own.choices.finished or own.choices.steps >= later.choices.steps):
        return 0
    if hall.store.get(Deal, named_day) is None and (deal := former.get(Deal, named_day)):
        hall.store.commit(deal.changed(revision=None))  # By a key that is newer than the backup.
    card = former.get(Scorecard, player_id)
    score = card.scores.get(day) if card else None
    scoring: list[Change] = []
    if score is not None:
        own_card, retention = scorecards.read(hall, player_id), retention_of(hall, player)
        _, scoring = scorecards.scored(own_card, day, score, hall.now(), retention, live=False)
    hall.store.commit(later.changed(revision=own.revision if own else None), *scoring)
    return 1


def carry_deletion_by_card(hall: Hall, former: Salvage, card: Scorecard) -> int:
    """For a former folder of format 1, where only the card records an account's deletion."""
    if not (card.withdrawn and card.expires_at) or former.get(Player, card.key):
        return 0
    return DELETIONS.carry(hall, former, Deletion(key=Deletion.key_for(Player, card.key)))


def carry_bar_by_card(hall: Hall, former: Salvage, later: Mailbox) -> int:
    """Likewise for a bar."""
    card = former.get(Scorecard, later.player_id) if later.player_id else None
    return bar_again(hall, later) if card and card.withdrawn else 0


STEPS = [
    CarryStep("deals", Deal, carry_deal),
    CarryStep("ranked attempts", Attempt, carry_attempt, lambda days: tuple(map(str, days))),
    CarryStep("deletions", Scorecard, carry_deletion_by_card),
    CarryStep("bars", Mailbox, carry_bar_by_card),
]
