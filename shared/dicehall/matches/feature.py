"""The hooks and jobs of matches."""

from dicehall.accounts.hooks import guest_signed_in, players_behind_link
from dicehall.matches import handover, lists, lookup
from dicehall.services.feature import Feature

FEATURE = Feature(
    hooks=[
        guest_signed_in.handled_by(handover.inherit),
        players_behind_link.handled_by(lookup.seats_of),
    ],
    jobs=[handover.HAND_OVER, lists.SETTLE_LAPSED],
)
