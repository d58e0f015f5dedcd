"""What the end of a match does to its party, in the same commit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from dicehall.games.knucklebones.judging import judge_once
from dicehall.games.knucklebones.referee import KnucklebonesMoves
from dicehall.matches.hooks import Sequel
from dicehall.matches.lifecycle import forfeited_by, is_open, never_came, winner_of
from dicehall.matches.records import Match
from dicehall.parties import lifecycle
from dicehall.parties.notices import announce
from dicehall.parties.records import Party, Seat, Snapshot
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.unreadable import Unreadable

WIN, DRAW, LOSS = 1, 0.5, 0


def with_ended_matches(hall: Hall, changes: Sequence[tuple[Match | None, Match]]) -> list[Sequel]:
    ended = [new for old, new in changes if old and is_open(old) and not is_open(new)]
    return list(sequels_of(hall, ended))


def sequels_of(hall: Hall, ended: Sequence[Match]) -> Iterator[Sequel]:
    """Each of their parties with the results that it lacks, and the notice of that."""
    for party_id in {match.party for match in ended if match.party}:
        with suppress(Unreadable):  # The drop must count. A later request will bring its result.
            party = hall.store.get(Party, party_id)
            if party and not party.is_over and (after := _scored(hall, party, ended)) != party:
                after, closed = lifecycle.counted(after), after.status != party.status
                yield Sequel([after], partial(announce, hall, Snapshot(after), to_all=closed))


def _scored(hall: Hall, party: Party, ended: Sequence[Match]) -> Party:
    by_id = {match.key: match for match in ended}
    seats, tables = list(party.seats), list(party.tables)
    for number, table in enumerate(tables):
        if table.ended_at is None and (match := by_id.get(table.match_id)):
            tables[number] = table.changed(ended_at=_ended_at(hall, match))
            for side, at in enumerate(table.seats):
                seats[at] = _after_game(seats[at], match, side)
    after = party.changed(seats=seats, tables=tables)
    ends = [table.ended_at for table in after.tables_of(party.round)]
    if after == party or None in ends:
        return after
    return lifecycle.round_closed(after, max([party.status_since, *filter(None, ends)]))


def _ended_at(hall: Hall, match: Match) -> int:
    """One that an outage has expired ends with the outage, so the break is not spent in it."""
    if match.finished_at is not None:
        return match.finished_at
    returns = (each.ended for each in uptime.timeline(hall).outages if each.ended > match.deadline)
    return int(next(returns, hall.now()))


def _after_game(seat: Seat, match: Match, side: int) -> Seat:
    assert isinstance(match.moves, KnucklebonesMoves)  # A party makes no other.
    winner, forfeiter = winner_of(match), forfeited_by(match)
    plays = judge_once(bytes.fromhex(match.seed), match.moves.drops, (0, 1), forfeiter)
    own, other = plays[side], plays[1 - side]
    score = {side: WIN, 1 - side: LOSS}[winner] if isinstance(winner, int) else DRAW
    luck = 100 * (score - DRAW) + own.cost - other.cost
    return seat.changed(
        scores=(*seat.scores[:-1], score),
        left=seat.left or side in never_came(match),
        cost=seat.cost.with_more(own.cost, own.choices),
        luck=seat.luck.with_more(luck) if winner is not None and forfeiter is None else seat.luck,
    )
