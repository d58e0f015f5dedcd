"""The hooks and jobs of parties."""

from dicehall.matches.hooks import matches_changed
from dicehall.parties.knucklebones import results
from dicehall.services.feature import Feature

FEATURE = Feature(hooks=[matches_changed.handled_by(results.with_ended_matches)])
