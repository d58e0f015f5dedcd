"""The running score's hook."""

from dicehall.matches.hooks import match_changed
from dicehall.rivals.running_score import with_running_score
from dicehall.services.feature import Feature

FEATURE = Feature(hooks=[match_changed.handled_by(with_running_score)])
