"""A round of Knucklebones: its pairings are stored first, and its matches then follow them."""

from dicehall.core.ids import new_id
from dicehall.games.knucklebones.referee import opening
from dicehall.matches import lifecycle as match_lifecycle
from dicehall.matches.commit import MATCHES_AT_ONCE, MatchChange, commit_matches
from dicehall.matches.lookup import settle_some
from dicehall.matches.records import Match
from dicehall.parties import lifecycle
from dicehall.parties.knucklebones.pairing import Entrant, pair
from dicehall.parties.knucklebones.results import WIN, sequels_of
from dicehall.parties.limits import DROP_TIME, FEATURED_TABLES, FEW_PLAYERS, FEW_ROUNDS
from dicehall.parties.records import Party, Snapshot, Table
from dicehall.parties.seating import with_seat
from dicehall.parties.standings import total_of
from dicehall.services.hall import Hall
from dicehall.store.unreadable import get_readable


def dealt(party: Party) -> Party:
    pairs, bye = pair(_entrant(party, at) for at in party.in_round)
    if bye is not None:
        party = with_seat(party, bye, scores=(*party.seats[bye].scores[:-1], WIN))
    if party.round == 1 and len(party.in_round) <= FEW_PLAYERS:
        party = party.changed(rounds=FEW_ROUNDS)
    tables = [Table(round=party.round, match_id=new_id(), seats=seats) for seats in pairs]
    return party.changed(tables=(*party.tables, *tables))


def settle(hall: Hall, party: Party, now: float) -> Snapshot | None:
    """Gives the party as it stands, or `None` if it has news for everyone, or may have lapsed."""
    was_playing = party.status == "playing"
    while not _make_matches(hall, party):
        if not (_hide_the_removed(hall, party) or _end_overdue_matches(hall, party)):
            lapses_at = lifecycle.lapses_at(party)
            return None if was_playing and lapses_at and now >= lapses_at else Snapshot(party)
        party = hall.store.get(Party, party.key) or party
    return None


def snapshot_of(hall: Hall, party: Party) -> Snapshot:
    return Snapshot(party)


def _entrant(party: Party, at: int) -> Entrant:
    scores = [each for each in party.seats[at].scores if each is not None]
    games = [table.seats for table in party.tables if at in table.seats]
    return Entrant(
        seat=at,
        total=total_of(scores),
        opponents=tuple(second if first == at else first for first, second in games),
        byes=len(scores) - len(games),
        firsts=sum(first == at for first, _ in games),
    )


def _make_matches(hall: Hall, party: Party) -> bool:
    """Makes as many as fit a commit. The party is in it too, so only one of two racers does."""
    unmade = [table for table in _in_play(party) if not table.made][:MATCHES_AT_ONCE]
    if unmade:
        featured = party.tables_of(party.round)[:FEATURED_TABLES]
        matches = [_match_at(party, each, hall.clock(), each in featured) for each in unmade]
        made = _with_tables(party, [table.changed(made=True) for table in unmade])
        commit_matches(hall, *(MatchChange(None, each) for each in matches), also=[made])
    return bool(unmade)


def _match_at(party: Party, table: Table, now: float, featured: bool) -> Match:
    # Someone who was deleted since the pairing gets an id that is nobody's, and so is gone.
    first, second = (party.seats[at].player_id or new_id() for at in table.seats)
    match = match_lifecycle.opened("live", opening("live", 1), first, now, move_seconds=DROP_TIME)
    match = match.changed(key=table.match_id, party=party.key, featured=featured)
    return match_lifecycle.joined(match, second, now)


def _hide_the_removed(hall: Hall, party: Party) -> bool:
    """Tells matches, of any round, whom the host has removed. Says whether there were any."""
    behind = {
        table.match_id: table.changed(removed=sides)
        for table in party.tables
        if (sides := tuple(side for side, at in enumerate(table.seats) if party.seats[at].removed))
        and sides != table.removed
    }
    matches = _read(hall, list(behind)[:MATCHES_AT_ONCE])
    if matches:
        hidden = [
            MatchChange(each, each.changed(removed=behind[each.key].removed)) for each in matches
        ]
        told = _with_tables(party, [behind[each.key] for each in matches])
        commit_matches(hall, *hidden, also=[told])
    return bool(matches)


def _end_overdue_matches(hall: Hall, party: Party) -> bool:
    """Stores some of what is due at the tables in play, and says whether anything was."""
    matches = _read(hall, [table.match_id for table in _in_play(party)])
    unscored = [match for match in matches if not match_lifecycle.is_open(match)]
    for sequel in sequels_of(hall, unscored):
        hall.store.commit(*sequel.changes)
        sequel.announce()
    return bool(unscored) or settle_some(hall, matches)


def _in_play(party: Party) -> list[Table]:
    """A restore may end a party in the middle of a round, and its standings then stand."""
    return [] if party.is_over else [table for table in party.tables if table.ended_at is None]


def _read(hall: Hall, match_ids: list[str]) -> list[Match]:
    return list(get_readable(hall.store, Match, match_ids).values()) if match_ids else []


def _with_tables(party: Party, changed: list[Table]) -> Party:
    by_id = {table.match_id: table for table in changed}
    return party.changed(tables=[by_id.get(table.match_id, table) for table in party.tables])
