"""What a caller sees of a party. Each view is an allow-list, and making one reads nothing."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from dicehall.core.days import moment, precise_moment
from dicehall.core.dice_stream import Seed, commitment
from dicehall.core.models import View
from dicehall.games.four_throws.rules import Choices, Roll, score
from dicehall.games.four_throws.turns import TurnView, show_turn
from dicehall.parties import lifecycle
from dicehall.parties.dice import seed_for
from dicehall.parties.records import Party, PartyGameName, PartyStatus, Score, Seat, Snapshot, Turn
from dicehall.parties.standings import placings, total_of


class PartyTurnView(TurnView):
    finished: bool
    timed_out: bool
    """The round's close banked it, and not its player."""


class PlayView(View):
    """One seat's part in a round."""

    seat: int
    turn: PartyTurnView | None
    match: str | None


class RoundView(View):
    players: list[PlayView]


class PartyPlayerView(PlayView):
    nickname: str | None
    avatar: str | None
    left: bool
    removed: bool
    idle: bool
    """Rounds do not wait for them until they throw, or join again."""
    since: int
    """The first round that they play. In Four Throws, their earlier scores were awarded."""
    scores: list[Score | None]
    total: Score
    rank: int | None
    cost: float | None
    luck: float | None
    """Once finished, what the dice gave them above the average, a turn or a game."""


class PartyTableView(View):
    match: str
    seats: tuple[int, int]
    """The party's seats that are the match's first and second."""
    finished: bool


class TieBreakView(View):
    seat: int
    dice: Roll
    score: int


class PartyView(View):
    host: bool
    you: int | None
    id: str
    game: PartyGameName
    rounds: int
    version: int
    status: PartyStatus
    round: int
    deadline: datetime | None
    expires_at: datetime | None
    """When it lapses, unless a round begins first."""
    anyone_begins_at: datetime | None
    """Between rounds, or in a lobby with no host, from when any player may begin the next."""
    locked: bool
    host_seat: int | None
    players: list[PartyPlayerView]
    tables: list[PartyTableView]
    """In Knucklebones, those of the latest round, the top table first."""
    winner: int | None
    tie_breaks: list[list[TieBreakView]]
    commitment: str
    seed: str | None
    next: str | None


class PartySummary(View):
    id: str
    game: PartyGameName
    status: PartyStatus
    round: int
    rounds: int
    created_at: datetime
    host: bool
    left: bool
    """The caller had a seat, and has left it."""
    players: int
    """How many have not left."""


class PartyList(View):
    parties: list[PartySummary]


def view_of(snapshot: Snapshot, caller_id: str | None) -> PartyView:
    party, finished = snapshot.shown, snapshot.party.status == "finished"
    turns, matches = _turns(party, party.round, snapshot.turns), _matches(party, party.round)
    scores = [_scores_so_far(seat, turns.get(at)) for at, seat in enumerate(party.seats)]
    totals = [total_of(each) for each in scores]
    ranks, winner, roll_offs = placings(party, totals)
    return PartyView(
        host=party.is_hosted_by(caller_id),
        you=party.seat_of(caller_id),
        id=party.key,
        game=party.game,
        rounds=party.rounds,
        version=snapshot.version,
        status=party.status,
        round=party.round,
        deadline=_moment(party.deadline),
        expires_at=_moment(lifecycle.lapses_at(party)),
        anyone_begins_at=_moment(lifecycle.anyone_begins_at(party)),
        locked=party.locked,
        host_seat=party.seat_of(party.host_id),
        players=[
            PartyPlayerView(
                seat=at,
                turn=turns.get(at),
                match=matches.get(at),
                nickname=seat.nickname,
                avatar=seat.avatar,
                left=seat.left,
                removed=seat.removed,
                idle=snapshot.is_idle(at),
                since=seat.since,
                scores=scores[at],
                total=totals[at],
                rank=ranks.get(at),
                cost=seat.cost.shown if finished else None,
                luck=seat.luck.shown if finished else None,
            )
            for at, seat in enumerate(party.seats)
        ],
        tables=[
            PartyTableView(
                match=table.match_id,
                seats=table.seats,
                finished=scores[table.seats[0]][-1] is not None,
            )
            for table in party.tables_of(party.round)
        ],
        winner=winner,
        tie_breaks=[
            [TieBreakView(seat=at, dice=dice, score=score(dice)) for at, dice in rolls.items()]
            for rolls in roll_offs
        ],
        commitment=commitment(bytes.fromhex(party.seed)),
        seed=party.seed if snapshot.party.is_over else None,
        next=party.next,
    )


def round_view_of(party: Party, number: int, stored: Mapping[int, Turn]) -> RoundView:
    turns, matches = _turns(party, number, stored), _matches(party, number)
    seats = range(len(party.seats))
    return RoundView(
        players=[PlayView(seat=at, turn=turns.get(at), match=matches.get(at)) for at in seats]
    )


def summary_of(party: Party, caller_id: str) -> PartySummary:
    at = party.seat_of(caller_id)
    return PartySummary(
        id=party.key,
        game=party.game,
        status=party.status,
        round=party.round,
        rounds=party.rounds,
        created_at=moment(party.created_at),
        host=party.is_hosted_by(caller_id),
        left=at is not None and party.seats[at].left,
        players=len(party.present),
    )


def _matches(party: Party, number: int) -> dict[int, str]:
    return {at: table.match_id for table in party.tables_of(number) for at in table.seats}


def _turns(party: Party, number: int, turns: Mapping[int, Turn]) -> dict[int, PartyTurnView]:
    return {
        at: _replayed(seed_for(party, number, at), turn.choices, turn.finished, turn.timed_out)
        for at, turn in turns.items()
    }


@lru_cache(maxsize=1000)
def _replayed(seed: Seed, choices: Choices, finished: bool, timed_out: bool) -> PartyTurnView:
    """A throw changes one turn of forty, and replaying the others would be most of its view."""
    return PartyTurnView(**vars(show_turn(seed, choices)), finished=finished, timed_out=timed_out)


def _scores_so_far(seat: Seat, turn: PartyTurnView | None) -> list[Score | None]:
    return [*seat.scores[:-1], turn.score] if turn and turn.finished else list(seat.scores)


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else precise_moment(seconds)
