"""What keeps an account's nickname apart from every other's, and from those that look like it."""

from dicehall.accounts.lookalikes import coarse_skeletons, look_alike
from dicehall.accounts.nicknames import claim_key
from dicehall.accounts.records import NicknameClaim, NicknameSkeleton, Player
from dicehall.accounts.respellings import respellings
from dicehall.core.errors import Refusal
from dicehall.core.ids import digest
from dicehall.services.hall import Hall
from dicehall.store.interface import Change, Conflict, Erase
from dicehall.store.unreadable import get_readable

MOST_ON_A_SKELETON = 20
"""Bounds what one rename reads. Any more are found as version 0.1's names are."""


def move_claim(hall: Hall, player: Player, nickname: str | None) -> list[Change]:
    """To commit together with the player's new nickname. Refuses one that is taken."""
    if player.guest or nickname == player.nickname:
        return []
    old, new = (claim_key(name) if name else None for name in (player.nickname, nickname))
    similar = set(map(claim_key, respellings(nickname))) if nickname else set()
    claims = hall.store.get_many(NicknameClaim, filter(None, (old, new, *similar)))
    if new in claims and claims[new].player_id != player.key:
        raise _taken()
    if new in claims and new != old:  # Another request renamed this player since they were read.
        raise Conflict

    left, joined = _skeleton_keys(player.nickname), _skeleton_keys(nickname)
    stored = hall.store.get_many(NicknameSkeleton, left | joined)
    skeletons = {key: stored.get(key) or NicknameSkeleton(key=key) for key in left | joined}
    if nickname:
        rivals = {each.player_id for each in claims.values()}
        rivals.update(*(skeletons[key].player_ids for key in joined))
        _refuse_imitation(hall, player, nickname, rivals - {player.key})

    changes: list[Change] = []
    if old != new:
        changes += [Erase(claims[old])] if old in claims else []
        changes += [NicknameClaim(key=new, player_id=player.key)] if new else []
    for key, skeleton in skeletons.items():
        changes += _listing(skeleton, player.key, listed=key in joined)
    return changes


def _skeleton_keys(nickname: str | None) -> set[str]:
    return set(map(digest, coarse_skeletons(nickname))) if nickname else set()


def _refuse_imitation(hall: Hall, player: Player, nickname: str, rival_ids: set[str]) -> None:
    """It reads the rivals' own names, since version 0.1 may have renamed any of them."""
    held = player.nickname or ""
    only_restyled = claim_key(held) == claim_key(nickname)
    for rival in get_readable(hall.store, Player, rival_ids).values() if rival_ids else ():
        theirs = rival.nickname or ""
        if look_alike(nickname, theirs) and not (only_restyled and look_alike(held, theirs)):
            raise _taken()


def _listing(skeleton: NicknameSkeleton, player_id: str, *, listed: bool) -> list[Change]:
    """Rewritten even if it is unchanged, so that two who race for one look cannot both win."""
    others = tuple(each for each in skeleton.player_ids if each != player_id)
    if player_ids := (*others, player_id)[:MOST_ON_A_SKELETON] if listed else others:
        return [skeleton.changed(player_ids=player_ids)]
    return [Erase(skeleton)] if skeleton.revision else []


def _taken() -> Refusal:
    detail = "Someone has that nickname already, or one that looks like it. Choose another."
    return Refusal("nickname_taken", detail)
