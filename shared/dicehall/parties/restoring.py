"""Ends the restored parties that cannot fairly go on, and carries over removals."""

from dicehall.parties import lifecycle, seating
from dicehall.parties.records import Party, Turn
from dicehall.services.hall import Hall
from dicehall.services.restoring import CarryStep, Salvage


def remove_again(hall: Hall, former: Salvage, later: Party) -> int:
    """With any lock that keeps them from coming back."""
    party = hall.store.get(Party, later.key)
    if party is None:
        return 0
    seats = enumerate(zip(party.seats, later.seats, strict=False))
    missed = [at for at, (seat, since) in seats if since.removed and not seat.removed]
    after = party.changed(locked=party.locked or (later.locked and later.changes > party.changes))
    for at in missed:
        after = seating.removed(after, at)
    if after != party:
        hall.store.commit(lifecycle.counted(after))
    return len(missed)


def expire_if_moved_on(hall: Hall, former: Salvage, later: Party) -> int:
    """Ends a party whose seed, or whose later dice, have been seen."""
    party = hall.store.get(Party, later.key)
    if party is None or party.is_over:
        return 0
    if not (later.is_over or _stage(later) > _stage(party) or _thrown_since(hall, former, party)):
        return 0
    hall.store.commit(
        lifecycle.counted(lifecycle.expired(party.changed(deadline=None), hall.now()))
    )
    return 1


def _stage(party: Party) -> tuple[int, bool]:
    return party.round, party.status != "playing"


def _thrown_since(hall: Hall, former: Salvage, party: Party) -> bool:
    keys = [Turn.key_for(party, at) for at in party.in_round]
    return any(_steps(former.get(Turn, key)) > _steps(hall.store.get(Turn, key)) for key in keys)


def _steps(turn: Turn | None) -> int:
    return turn.choices.steps if turn else 0


STEPS = [
    CarryStep("removals from parties", Party, remove_again),
    CarryStep("ends of parties", Party, expire_if_moved_on),
]
