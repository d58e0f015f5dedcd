"""Changes a player's nickname, avatar and choice of mail, in one commit."""

from dicehall.accounts import access, renaming
from dicehall.accounts.hooks import profile_changed, turn_mail_switched_on
from dicehall.accounts.limits import avatar_limits
from dicehall.accounts.records import Player
from dicehall.accounts.views import PlayerView, ProfileChange
from dicehall.core.errors import signed_out
from dicehall.services import jobs, rate_limits
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.retries import retried


@retried
def change(hall: Hall, player_id: str, wanted: ProfileChange) -> PlayerView:
    before = hall.store.get(Player, player_id)
    if before is None:
        raise signed_out()
    player = before
    changes: list[Change] = []
    if "nickname" in wanted.model_fields_set:
        nickname = renaming.allowed_nickname(hall, player, wanted.nickname)
        player, changes = renaming.renamed(hall, player, nickname)
    if "avatar" in wanted.model_fields_set and wanted.avatar != player.avatar:
        player = player.changed(avatar=wanted.avatar)
        changes += rate_limits.spend(hall, avatar_limits(player_id))
    if "turn_mail" in wanted.model_fields_set:
        access.require(player, "an account", to="be emailed when a turn waits")
        player = player.changed(turn_mail=wanted.turn_mail)
        if player.turn_mail and not before.turn_mail:
            changes += turn_mail_switched_on.changes(hall, player)
    if "language" in wanted.model_fields_set:
        player = player.changed(language=wanted.language)
    if (player.name_in_matches, player.avatar) != (before.name_in_matches, before.avatar):
        changes += profile_changed.changes(hall, player)
    if player != before:
        jobs.commit_and_try(hall, player, *changes)
    return PlayerView.of(player)


def rename(hall: Hall, player_id: str, typed_nickname: str) -> PlayerView:
    return change(hall, player_id, ProfileChange(nickname=typed_nickname))
