"""Choosing a nickname, or having it reset."""

from dicehall.accounts.nickname_claims import move_claim
from dicehall.accounts.nicknames import parse_nickname, refuse_stand_in
from dicehall.accounts.records import Player
from dicehall.accounts.views import PlayerView
from dicehall.core.errors import Refusal, signed_out
from dicehall.services.hall import Hall
from dicehall.store.retries import retried


def rename(hall: Hall, player_id: str, typed_nickname: str) -> PlayerView:
    try:
        nickname = parse_nickname(typed_nickname, hall.policy.forbidden_nicknames)
    except Refusal:  # A name that is already held stays valid, whatever was forbidden since.
        player = hall.store.get(Player, player_id)
        if player and player.nickname == parse_nickname(typed_nickname):
            return PlayerView.of(player)
        raise
    return PlayerView.of(set_nickname(hall, player_id, nickname))


@retried
def set_nickname(hall: Hall, player_id: str, nickname: str | None) -> Player:
    player = hall.store.get(Player, player_id)
    if player is None:
        raise signed_out()
    if nickname and nickname not in (player.nickname, player.guest_nickname):
        refuse_stand_in(nickname)
    renamed = player.changed(nickname=nickname, guest_nickname=None)
    hall.store.commit(renamed, *move_claim(hall, player, nickname))
    return renamed
