"""What a player does to a match. Each action reads it, takes one step and commits."""

from collections.abc import Callable

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.core.ids import id_for
from dicehall.games.referee import BestOf, MatchKind, Move
from dicehall.games.registry import GAMES, GameName
from dicehall.matches import lifecycle, one_rated_match
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.limits import match_limits
from dicehall.matches.lookup import find_match, load_and_settle, opponent_is_gone, show
from dicehall.matches.records import Match, MoveSeconds
from dicehall.matches.views import MatchView
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.store.retries import retried

REMATCHES_FOLLOWED = 10
"""So that two who press Rematch on different results of one run still meet."""


@retried
def create(
    hall: Hall,
    player: Player,
    game: GameName,
    kind: MatchKind,
    best_of: BestOf | None,
    move_seconds: MoveSeconds | None = None,
    request_id: str | None = None,
) -> MatchView:
    match_id = id_for(player.key, request_id)
    if request_id and hall.store.get(Match, match_id):
        return show(hall, find_match(hall, match_id), player.key)
    moves = GAMES[game].opening(kind, best_of)
    match = lifecycle.opened(kind, moves, player.key, hall.clock(), move_seconds=move_seconds)
    match = match.changed(key=match_id)
    _commit_new(hall, match, player)
    return show(hall, match, player.key)


def join(hall: Hall, player: Player, match_id: str) -> MatchView:
    def take_seat(match: Match) -> Match:
        seated = lifecycle.joined(match, player.key, hall.clock())
        if seated is not match:
            require(player, "a name", to="play a match")
            _check_invited(hall, match, player)
        return seated

    return _step(hall, player, match_id, take_seat)


def move(hall: Hall, player: Player, match_id: str, wanted: Move) -> MatchView:
    def play(match: Match) -> Match:
        return lifecycle.moved(match, _seat(match, player), wanted, hall.clock())

    return _step(hall, player, match_id, play)


def resign(hall: Hall, player: Player, match_id: str) -> MatchView:
    def give_up(match: Match) -> Match:
        return lifecycle.resigned(match, _seat(match, player), hall.clock())

    return _step(hall, player, match_id, give_up)


def call_off(hall: Hall, player: Player, match_id: str) -> MatchView:
    def withdraw(match: Match) -> Match:
        seat, gone = _seat(match, player), opponent_is_gone(hall, match, player.key)
        return lifecycle.called_off(match, seat, hall.now(), opponent_gone=gone)

    return _step(hall, player, match_id, withdraw)


def react(hall: Hall, player: Player, match_id: str, name: str) -> MatchView:
    def show_reaction(match: Match) -> Match:
        return lifecycle.reacted(match, _seat(match, player), name)

    return _step(hall, player, match_id, show_reaction)


def mark_seen(hall: Hall, player: Player, match_id: str) -> MatchView:
    return _step(hall, player, match_id, lambda match: lifecycle.seen(match, _seat(match, player)))


@retried
def rematch(hall: Hall, player: Player, match_id: str, *, even_if_expired: bool) -> MatchView:
    """Opens a rematch, or joins the one that the opponent opened. One that is over is replaced."""
    asked_of = find_match(hall, match_id)
    opponent_seat = 1 - _seat(asked_of, player)
    if asked_of.against_computer:
        raise Refusal("full", "The computer plays no rematch. Ask the queue for another game.")
    lifecycle.check_not_doubted(asked_of)
    cut_short = asked_of.expired and len(asked_of.seats) == 2 and not asked_of.same_player
    if asked_of.finished_at is None and not (even_if_expired and cut_short):
        raise Refusal("not_finished", "Only a finished match has a rematch.")
    last, offer = _latest_rematch(hall, asked_of)
    if offer:
        if player.key in offer.seats:
            return show(hall, offer, player.key)
        return join(hall, player, offer.key)
    match = lifecycle.offered(last, player.key, hall.clock())
    match = match.changed(rematch_of=asked_of.key, invited=asked_of.seats[opponent_seat])
    links = [
        MatchChange(each, each.changed(rematch=match.key, rematch_offers=each.rematch_offers + 1))
        for each in ([last] if last is asked_of else [asked_of, last])
    ]
    _commit_new(hall, match, player, *links)
    return show(hall, match, player.key)


def _latest_rematch(hall: Hall, match: Match) -> tuple[Match, Match | None]:
    """The last match that the pair played from this one on, and its rematch if that is open."""
    for _ in range(REMATCHES_FOLLOWED):
        following = load_and_settle(hall, match.rematch) if match.rematch else None
        if following and lifecycle.is_open(following):
            return match, following
        if following is None or len(following.seats) < 2 or following.clock_doubted:
            return match, None
        last, match = match, following
    return last, None


@retried
def _step(hall: Hall, player: Player, match_id: str, step: Callable[[Match], Match]) -> MatchView:
    before = find_match(hall, match_id, to_act_on=True)
    try:
        after = step(before)
        players, withdrawn = _engaged_by(hall, player, before, after)
    except Refusal as refusal:
        refusal.attached["match"] = show(hall, before, player.key)
        raise
    if after != before:
        after = commit_matches(hall, MatchChange(before, after), *withdrawn, also=players)[0]
    return show(hall, after, player.key)


def _engaged_by(
    hall: Hall, player: Player, before: Match, after: Match
) -> tuple[list[Player], list[MatchChange]]:
    if after.origin != "queue" or lifecycle.new_status(before, after) != "playing":
        return [], []
    seats = one_rated_match.free_to_play(hall, after.seats, player.key)
    return one_rated_match.beginning(seats, after, hall.now())


def _commit_new(hall: Hall, match: Match, player: Player, *others: MatchChange) -> None:
    require(player, "a name", to="play a match")
    spent = rate_limits.spend(hall, match_limits(player.key))
    queued = match.origin == "queue"
    free = one_rated_match.free_to_play(hall, match.seats, player.key) if queued else []
    offerer = [one_rated_match.offering(each, match, hall.now()) for each in free]
    commit_matches(hall, MatchChange(None, match), *others, also=[*spent, *offerer])


def _seat(match: Match, player: Player) -> int:
    seat = lifecycle.seat_of(match, player.key)
    if seat is None:
        raise Refusal("not_seated", "You are not playing in this match. Join it, or start another.")
    return seat


def _check_invited(hall: Hall, match: Match, player: Player) -> None:
    """Refuses a rematch's seat to the last match's onlookers, who can see its id there."""
    if match.rematch_of:
        last = hall.store.get(Match, match.rematch_of)
        if last and last.alive(hall.now()) and player.key not in last.seats:
            raise Refusal("full", "This rematch is for the last match's players. Start another.")
