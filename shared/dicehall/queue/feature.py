"""The queue's hook."""

from dicehall.matches.hooks import match_changed
from dicehall.queue.replies import with_reply
from dicehall.services.feature import Feature

FEATURE = Feature(hooks=[match_changed.handled_by(with_reply)])
