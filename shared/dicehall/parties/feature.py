"""The hooks and jobs of parties."""

from dicehall.accounts import hooks
from dicehall.matches.hooks import matches_changed
from dicehall.parties import people
from dicehall.parties.knucklebones import results
from dicehall.services.feature import Feature

FEATURE = Feature(
    hooks=[
        hooks.account_deleted.handled_by(people.on_deletion),
        hooks.guest_signed_in.handled_by(people.on_sign_in),
        hooks.nickname_reset.handled_by(people.on_reset),
        hooks.profile_changed.handled_by(people.on_change),
        hooks.players_behind_link.handled_by(people.seated_at),
        matches_changed.handled_by(results.with_ended_matches),
    ],
    jobs=[people.UPDATE_PARTIES],
)
