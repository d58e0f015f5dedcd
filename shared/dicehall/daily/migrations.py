"""Brings the ranked daily to the present format.

In format 1 a withdrawn scorecard was all that recorded a bar, or an account's deletion.
"""

from typing import Any

from dicehall.accounts.records import Player
from dicehall.daily import scorecards
from dicehall.daily.records import Scorecard
from dicehall.services.hall import Hall
from dicehall.services.migrations import chores_become
from dicehall.services.restoring import Deletion
from dicehall.store.interface import Change
from dicehall.store.migrations import Step


def _record_bar_or_deletion(hall: Hall, card: Scorecard) -> list[Change]:
    if not card.withdrawn:
        return []
    if player := hall.store.get(Player, card.key):
        return [] if player.barred else [player.changed(barred=True)]
    deletion = Deletion(key=Deletion.key_for(Player, card.key))
    return [] if hall.store.get(Deletion, deletion.key) else [deletion]


def _lift_stale_bar(hall: Hall, player: Player) -> list[Change]:
    """Clears a bar that a restore carried into format 1, if version 0.2 has lifted it since."""
    lifted = player.barred and not scorecards.read(hall, player.key).withdrawn
    return [player.changed(barred=False)] if lifted else []


FROM_CARDS: list[Step[Any]] = [
    Step(2, Scorecard, _record_bar_or_deletion),
    Step(2, Player, _lift_stale_bar),
]
STEPS = [*FROM_CARDS, chores_become(scorecards.CLEAR_BOARDS, "player_id")]
