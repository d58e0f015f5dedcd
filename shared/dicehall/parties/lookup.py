"""Finding a party as it now stands. No timer runs, so any request settles what is overdue."""

from dicehall.accounts.records import Player
from dicehall.core.errors import no_such_party, signed_out
from dicehall.core.ids import is_id
from dicehall.matches.timeouts_and_outages import LATEST_RETURN
from dicehall.parties import lifecycle
from dicehall.parties.games import GAMES
from dicehall.parties.notices import announce
from dicehall.parties.records import Party, Snapshot
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import CannotWrite
from dicehall.store.retries import retried


def stored_party(hall: Hall, party_id: str) -> Party:
    party = hall.store.get(Party, party_id) if is_id(party_id) else None
    if party is None or uptime.has_surely_expired(hall, party):
        raise no_such_party()
    return party


def stored_player(hall: Hall, player: Player) -> Player:
    """To commit with any copy of them, so that no deletion, sign-in or reset misses it."""
    stored = hall.store.get(Player, player.key)
    if stored is None or stored.heir_id:
        raise signed_out()
    return stored


def find_party(
    hall: Hall, party_id: str, *, changed: bool = False, to_all: bool = False
) -> Snapshot:
    """Settles the party, and announces what that did, or that the caller has just `changed` it."""
    snapshot, settled = _load_and_settle(hall, party_id)
    if changed or settled:
        announce(hall, snapshot, to_all=to_all or settled)
    return snapshot


def find_to_show(hall: Hall, party_id: str) -> Snapshot:
    """Like `find_party`. On a full disk it gives the party as stored, with no seed shown."""
    try:
        return find_party(hall, party_id)
    except CannotWrite:
        party = stored_party(hall, party_id)
        return GAMES[party.game].snapshot_of(hall, party)


@retried
def _load_and_settle(hall: Hall, party_id: str) -> tuple[Snapshot, bool]:
    settled = False
    while not (snapshot := _settle_one_step(hall, stored_party(hall, party_id))):
        settled = True
    return snapshot, settled


def _settle_one_step(hall: Hall, party: Party) -> Snapshot | None:
    now = hall.live_play.judged_at(party.key, hall.clock())
    game, lapses_at = GAMES[party.game], lifecycle.lapses_at(party)
    if party.status_since > now + LATEST_RETURN and not party.is_over:  # The clock was put back.
        after = lifecycle.resumed(party, now)
    elif lapses_at is None or now < lapses_at:
        return game.settle(hall, party, now)
    elif _spans_a_jump(hall, party.status_since, lapses_at):
        return game.snapshot_of(hall, party)._replace(lapsed=True)
    else:  # An expiry is stored before it is shown, since it reveals the seed.
        after = lifecycle.expired(party, lapses_at)
    hall.store.commit(lifecycle.counted(after))
    return None


def _spans_a_jump(hall: Hall, since: float, until: float) -> bool:
    """Whether that wait was still running when the clock jumped, and the clock is doubted."""
    jumped_from = uptime.timeline(hall).jumped_from
    return jumped_from is not None and since - uptime.LONGEST_GAP <= jumped_from < until
