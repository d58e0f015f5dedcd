"""What a player does to a match. Each action reads it, takes one step and commits."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.core.ids import id_for
from dicehall.games.referee import BestOf, MatchKind, Move
from dicehall.games.registry import GAMES, GameName
from dicehall.matches import lifecycle, one_rated_match
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.limits import match_limits
from dicehall.matches.lookup import find_match, opponent_is_gone, show
from dicehall.matches.records import Match, MoveSeconds
from dicehall.matches.views import MatchView
from dicehall.services import rate_limits
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.retries import retried


@retried
def create(
    hall: Hall,
    player: Player,
    game: GameName,
    kind: MatchKind,
    best_of: BestOf | None,
    move_seconds: MoveSeconds | None = None,
    request_id: str | None = None,
    *,
    reserve: Callable[[Match], tuple[Match, Iterable[Change]]] = lambda match: (match, ()),
) -> MatchView:
    """Opens a match. `reserve` makes an offer of it, and gives what to commit with that."""
    match_id = id_for(player.key, request_id)
    if request_id and hall.store.get(Match, match_id):
        return show(hall, find_match(hall, match_id), player.key)
    moves = GAMES[game].opening(kind, best_of)
    match = lifecycle.opened(kind, moves, player.key, hall.clock(), move_seconds=move_seconds)
    match, also = reserve(match.changed(key=match_id))
    commit_new(hall, match, player, also=also)
    return show(hall, match, player.key)


def join(hall: Hall, player: Player, match_id: str) -> MatchView:
    def take_seat(match: Match) -> Match:
        seated = lifecycle.joined(match, player.key, hall.clock())
        if seated is not match:
            require(player, "a name", to="play a match")
        return seated

    return _step(hall, player, match_id, take_seat)


def move(hall: Hall, player: Player, match_id: str, wanted: Move) -> MatchView:
    def play(match: Match) -> Match:
        return lifecycle.moved(match, own_seat(match, player), wanted, hall.clock())

    return _step(hall, player, match_id, play)


def resign(hall: Hall, player: Player, match_id: str) -> MatchView:
    def give_up(match: Match) -> Match:
        return lifecycle.resigned(match, own_seat(match, player), hall.clock())

    return _step(hall, player, match_id, give_up)


def call_off(hall: Hall, player: Player, match_id: str) -> MatchView:
    def withdraw(match: Match) -> Match:
        seat, gone = own_seat(match, player), opponent_is_gone(hall, match, player.key)
        return lifecycle.called_off(match, seat, hall.now(), opponent_gone=gone)

    return _step(hall, player, match_id, withdraw)


def react(hall: Hall, player: Player, match_id: str, name: str) -> MatchView:
    def show_reaction(match: Match) -> Match:
        return lifecycle.reacted(match, own_seat(match, player), name)

    return _step(hall, player, match_id, show_reaction)


def mark_seen(hall: Hall, player: Player, match_id: str) -> MatchView:
    return _step(
        hall, player, match_id, lambda match: lifecycle.seen(match, own_seat(match, player))
    )


def commit_new(
    hall: Hall, match: Match, player: Player, *others: MatchChange, also: Iterable[Change] = ()
) -> None:
    require(player, "a name", to="play a match")
    spent = rate_limits.spend(hall, match_limits(player.key))
    queued = match.origin == "queue"
    free = one_rated_match.free_to_play(hall, match.seats, player.key) if queued else []
    offerer = [one_rated_match.offering(each, match, hall.now()) for each in free]
    commit_matches(hall, MatchChange(None, match), *others, also=[*spent, *offerer, *also])


def own_seat(match: Match, player: Player) -> int:
    seat = lifecycle.seat_of(match, player.key)
    if seat is None:
        raise Refusal("not_seated", "You are not playing in this match. Join it, or start another.")
    if seat in (match.removed or ()):
        raise Refusal("not_seated", "The host has removed you from this party.")
    return seat


@contextmanager
def attached_to_refusals(hall: Hall, match: Match, player: Player) -> Iterator[None]:
    """Sends the match with any refusal, so that the caller can catch up."""
    try:
        yield
    except Refusal as refusal:
        refusal.attached["match"] = show(hall, match, player.key)
        raise


@retried
def _step(hall: Hall, player: Player, match_id: str, step: Callable[[Match], Match]) -> MatchView:
    before = find_match(hall, match_id, to_act_on=True)
    with attached_to_refusals(hall, before, player):
        after = lifecycle.looked_at(step(before), lifecycle.seat_of(before, player.key))
        players, withdrawn = _engaged_by(hall, player, before, after)
    if after == before:
        return show(hall, after, player.key)
    stored, views = commit_matches(hall, MatchChange(before, after), *withdrawn, also=players)[0]
    return views.get(player.key) or show(hall, stored, player.key)


def _engaged_by(
    hall: Hall, player: Player, before: Match, after: Match
) -> tuple[list[Player], list[MatchChange]]:
    if after.origin != "queue" or lifecycle.new_status(before, after) != "playing":
        return [], []
    seats = one_rated_match.free_to_play(hall, after.seats, player.key)
    return one_rated_match.beginning(seats, after, hall.now())
