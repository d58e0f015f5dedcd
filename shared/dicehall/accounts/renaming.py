"""Changes a nickname, and keeps it apart from every other account's and from their lookalikes."""

from collections.abc import Collection
from contextlib import suppress

from dicehall.accounts.hooks import nickname_reset
from dicehall.accounts.lookalikes import MOST_ON_A_SKELETON, coarse_skeletons, look_alike
from dicehall.accounts.nicknames import claim_key, parse_nickname, refuse_stand_in
from dicehall.accounts.records import NicknameClaim, NicknameSkeleton, Player
from dicehall.core.errors import Refusal, signed_out
from dicehall.core.ids import digest
from dicehall.services import jobs
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Conflict, Erase
from dicehall.store.retries import retried
from dicehall.store.unreadable import get_readable


def allowed_nickname(hall: Hall, player: Player, typed: str) -> str:
    """Parses a nickname. One that is already held stays valid, whatever was forbidden since."""
    with suppress(Refusal):
        if (nickname := parse_nickname(typed)) == player.nickname:
            return nickname
    return parse_nickname(typed, hall.policy.forbidden_nicknames)


@retried
def set_nickname(hall: Hall, player_id: str, nickname: str | None) -> Player:
    player = hall.store.get(Player, player_id)
    if player is None:
        raise signed_out()
    player, claims = renamed(hall, player, nickname)
    cleared = [] if nickname else nickname_reset.changes(hall, player)
    jobs.commit_and_try(hall, player, *claims, *cleared)
    return player


def renamed(hall: Hall, player: Player, nickname: str | None) -> tuple[Player, list[Change]]:
    """The player under that nickname, and what must be committed with them."""
    if nickname and nickname not in (player.nickname, player.guest_nickname):
        refuse_stand_in(nickname)
    claims = move_claim(hall, player, nickname)
    return player.changed(nickname=nickname, guest_nickname=None), claims


def move_claim(hall: Hall, player: Player, nickname: str | None) -> list[Change]:
    """To commit together with the player's new nickname. Refuses one that is taken."""
    if player.guest or nickname == player.nickname:
        return []
    old, new = (claim_key(name) if name else None for name in (player.nickname, nickname))
    claims = hall.store.get_many(NicknameClaim, filter(None, (old, new)))
    if new in claims and claims[new].player_id != player.key:
        raise _taken()
    if new in claims and new != old:  # Another request renamed this player since they were read.
        raise Conflict

    joined = skeletons_of(hall, nickname)
    if nickname:
        _refuse_imitation(hall, player, nickname, joined.values())

    changes: list[Change] = []
    if old != new:
        changes += [Erase(claims[old])] if old in claims else []
        changes += [NicknameClaim(key=new, player_id=player.key)] if new else []
    for key, skeleton in (skeletons_of(hall, player.nickname) | joined).items():
        changes += _listing(skeleton, player.key, listed=key in joined)
    return changes


def skeletons_of(hall: Hall, nickname: str | None) -> dict[str, NicknameSkeleton]:
    """Reads the nickname's skeletons, by key. One that is not stored yet is empty."""
    keys = set(map(digest, coarse_skeletons(nickname))) if nickname else set()
    stored = hall.store.get_many(NicknameSkeleton, keys) if keys else {}
    return {key: stored.get(key) or NicknameSkeleton(key=key) for key in keys}


def _refuse_imitation(
    hall: Hall, player: Player, nickname: str, skeletons: Collection[NicknameSkeleton]
) -> None:
    """Compares it with the holders' own names, since a skeleton is coarser than the eye."""
    for holders in (each.player_ids for each in skeletons):
        if len(holders) >= MOST_ON_A_SKELETON and player.key not in holders:
            raise _taken()
    rival_ids = {holder for each in skeletons for holder in each.player_ids} - {player.key}
    held = player.nickname or ""
    only_restyled = claim_key(held) == claim_key(nickname)
    for rival in get_readable(hall.store, Player, rival_ids).values() if rival_ids else ():
        theirs = rival.nickname or ""
        if look_alike(nickname, theirs) and not (only_restyled and look_alike(held, theirs)):
            raise _taken()


def _listing(skeleton: NicknameSkeleton, player_id: str, *, listed: bool) -> list[Change]:
    """Rewritten even if it is unchanged, so that two who race for one look cannot both win."""
    others = tuple(each for each in skeleton.player_ids if each != player_id)
    if player_ids := (*others, player_id) if listed else others:
        return [skeleton.changed(player_ids=player_ids)]
    return [Erase(skeleton)] if skeleton.revision else []


def _taken() -> Refusal:
    detail = "Someone has that nickname already, or one that looks like it. Choose another."
    return Refusal("nickname_taken", detail)
