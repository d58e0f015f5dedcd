"""Brings accounts to the present format."""

from dicehall.accounts.records import NicknameSkeleton, Player
from dicehall.accounts.renaming import skeletons_of
from dicehall.services.hall import Hall
from dicehall.store.migrations import Step


def _list_nickname(hall: Hall, player: Player) -> list[NicknameSkeleton]:
    """Lists the account under its nickname's skeletons, which version 0.1 did not store."""
    skeletons = [] if player.guest else skeletons_of(hall, player.nickname).values()
    unlisted = (each for each in skeletons if player.key not in each.player_ids)
    return [each.changed(player_ids=(*each.player_ids, player.key)) for each in unlisted]


STEPS = [Step(2, Player, _list_nickname)]
