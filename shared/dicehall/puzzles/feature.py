"""The puzzles' hooks."""

from dicehall.accounts.hooks import account_barred, account_deleted
from dicehall.puzzles import puzzle_cards
from dicehall.services.feature import Feature

FEATURE = Feature(
    hooks=[
        account_deleted.handled_by(puzzle_cards.emptied),
        account_barred.handled_by(puzzle_cards.without_scores),
    ]
)
