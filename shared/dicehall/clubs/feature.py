"""The hooks and jobs of clubs."""

from dicehall.accounts.hooks import account_barred, account_deleted, results_needed_at
from dicehall.clubs import erasing, membership, snapshots
from dicehall.services.feature import Feature

FEATURE = Feature(
    hooks=[
        account_deleted.handled_by(membership.leaving_all),
        account_barred.handled_by(snapshots.before_bar),
        results_needed_at.handled_by(snapshots.last_moment_with_every_result),
    ],
    jobs=[erasing.ERASE_CLUB, snapshots.TAKE_SNAPSHOTS],
)
