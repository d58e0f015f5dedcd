"""The hook and the job of synced progress."""

from dicehall.accounts.hooks import account_deleted
from dicehall.progress import erasing
from dicehall.services.feature import Feature

FEATURE = Feature(hooks=[account_deleted.handled_by(erasing.emptied)], jobs=[erasing.ERASE_PAGES])
