"""The job that takes what befalls a player to each of their parties.

Whatever copies a player into a party rewrites that player in the same commit. So the copy either
comes before such news, whose job then finds it by its entry, or fails.
"""

from collections.abc import Iterator
from itertools import chain, islice

from dicehall.accounts.hooks import Seated
from dicehall.accounts.records import Player
from dicehall.core.ids import is_id
from dicehall.parties.limits import change_limits
from dicehall.parties.records import News, Party, PartyEntry
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.services.jobs import Job, JobKind
from dicehall.store.interface import Change
from dicehall.store.unreadable import Unreadable, readable_pages

BATCH = 5
"""The newest, among which is any that they are at. Each may wait for its sockets."""


def on_deletion(hall: Hall, player: Player) -> list[Job]:
    return _job_if_needed(hall, "deleted", player.key)


def on_sign_in(hall: Hall, guest: Player, account: Player) -> tuple[Player, list[Job]]:
    return account, _job_if_needed(hall, "signed-in", guest.key, account.key)


def on_reset(hall: Hall, player: Player) -> list[Job]:
    return _job_if_needed(hall, "reset", player.key)


def on_change(hall: Hall, player: Player) -> list[Change]:
    job = _job_if_needed(hall, "changed", player.key)
    return [*job, *rate_limits.spend(hall, change_limits(player.key))] if job else []


def seated_at(hall: Hall, party_id: str) -> list[Seated]:
    party = hall.store.get(Party, party_id) if is_id(party_id) else None
    seats = party.seats if party else ()
    return [Seated(owner, seat.nickname) for seat in seats if (owner := seat.owner_id)]


def _update_all(hall: Hall, news: News, player_id: str, heir_id: str | None = None) -> None:
    _update(hall, news, player_id, heir_id, most=None)


def _update(
    hall: Hall, news: News, player_id: str, heir_id: str | None = None, *, most: int | None = BATCH
) -> bool:
    """Says whether that was all. An unreadable party holds up no other, and is raised last."""
    from dicehall.parties import copies  # Every function loads this file, and few need the rules.

    entries, unreadable = _entries(hall, player_id), None
    for entry in islice(entries, most):
        try:
            copies.update(hall, entry, news, player_id, heir_id)
        except Unreadable as error:
            unreadable = error
    if unreadable:
        raise unreadable
    return next(entries, None) is None


UPDATE_PARTIES = JobKind("update-parties", _update_all, first_part=_update)
"""Takes the news, the player's id and, if their places go to an account, that account's."""


def _job_if_needed(hall: Hall, news: News, player_id: str, *heir_id: str) -> list[Job]:
    has_parties = any(_entries(hall, player_id))
    return [UPDATE_PARTIES.at_once(news, player_id, *heir_id)] if has_parties else []


def _entries(hall: Hall, player_id: str) -> Iterator[PartyEntry]:
    return chain.from_iterable(readable_pages(hall.store, PartyEntry, player_id, size=BATCH + 1))
