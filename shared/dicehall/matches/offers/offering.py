"""Making an offer, by name or as a rematch, and declining one."""

from dicehall.accounts.access import require
from dicehall.accounts.records import Player
from dicehall.core.days import MINUTE
from dicehall.core.errors import Refusal, no_such_player
from dicehall.games.referee import BestOf, MatchKind
from dicehall.games.registry import GameName
from dicehall.matches import actions, lifecycle
from dicehall.matches.commit import MatchChange, commit_matches
from dicehall.matches.limits import PAUSE_AFTER_DECLINE, WAITING_OFFERS
from dicehall.matches.lookup import (
    find_acquaintance,
    find_match,
    load_and_settle,
    show,
)
from dicehall.matches.offers import blocks
from dicehall.matches.offers.pairs import Pair, read_pair, waiting_offers
from dicehall.matches.offers.records import PairSide
from dicehall.matches.records import Match, MoveSeconds
from dicehall.matches.views import MatchView
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import CLOCK_SKEW
from dicehall.store.retries import retried

REMATCHES_FOLLOWED = 10
"""So that two who press Rematch on different results of one run still meet."""


def offer(
    hall: Hall,
    player: Player,
    opponent_id: str,
    game: GameName,
    kind: MatchKind,
    best_of: BestOf | None,
    move_seconds: MoveSeconds | None = None,
    request_id: str | None = None,
) -> MatchView:
    """Offers a new match to a rival or a club-mate. A repeat gives the match as it now stands."""

    def reserve(match: Match) -> tuple[Match, list[PairSide]]:
        require(player, "a name", to="play a match")
        opponent = find_acquaintance(hall, player, opponent_id)
        pair = _unblocked_pair(hall, player.key, opponent.key)
        match = lifecycle.offered_by_name(match, opponent.key)
        sides = _with_offer(hall, pair, match)
        _check_not_just_declined(hall, pair)
        return match, sides

    terms = game, kind, best_of, move_seconds, request_id
    return actions.create(hall, player, *terms, reserve=reserve)


@retried
def rematch(hall: Hall, player: Player, match_id: str, *, even_if_expired: bool) -> MatchView:
    """Offers a rematch, or joins the opponent's. One that is over is replaced."""
    asked_of = find_match(hall, match_id)
    opponent_seat = 1 - actions.own_seat(asked_of, player)
    if asked_of.against_computer:
        raise Refusal("full", "The computer plays no rematch. Ask the queue for another game.")
    if asked_of.party:
        raise Refusal("full", "A party's match has no rematch. Go back to the party.")
    lifecycle.check_not_doubted(asked_of)
    cut_short = asked_of.expired and len(asked_of.seats) == 2 and not asked_of.same_player
    if asked_of.finished_at is None and not (even_if_expired and cut_short):
        raise Refusal("not_finished", "Only a finished match has a rematch.")
    opponent_id = asked_of.seats[opponent_seat]
    pair = _unblocked_pair(hall, player.key, opponent_id)
    last, offered = _latest_rematch(hall, asked_of)
    if offered:
        if player.key in offered.seats:
            return show(hall, offered, player.key)
        return actions.join(hall, player, offered.key)
    match = lifecycle.offered_again(last, player.key, hall.clock())
    match = match.changed(rematch_of=asked_of.key, invited=opponent_id)
    links = [
        MatchChange(each, each.changed(rematch=match.key, rematch_offers=each.rematch_offers + 1))
        for each in ([last] if last is asked_of else [asked_of, last])
    ]
    actions.commit_new(hall, match, player, *links, also=_with_offer(hall, pair, match))
    return show(hall, match, player.key)


@retried
def decline(hall: Hall, player: Player, match_id: str, *, block: bool) -> MatchView:
    before = find_match(hall, match_id, to_act_on=True)
    with actions.attached_to_refusals(hall, before, player):
        after = lifecycle.declined(before, player.key, hall.now())
        if block:
            blocks.impose(hall, player.key, before.seats[0])
            return decline(hall, player, match_id, block=False)
    if after != before:
        pair = read_pair(hall, player.key, before.seats[0]).after_declining([before], hall.now())
        change = MatchChange(before, after)
        after = commit_matches(hall, change, also=pair.to_store(hall.now()))[0].match
    return show(hall, after, player.key)


def _unblocked_pair(hall: Hall, player_id: str, opponent_id: str) -> Pair:
    pair = read_pair(hall, player_id, opponent_id)
    if pair.blocked:
        raise no_such_player()
    return pair


def _with_offer(hall: Hall, pair: Pair, match: Match) -> list[PairSide]:
    """The pair's records with one more offer, to commit together with it."""
    waiting = [each.key for each in waiting_offers(hall, pair.mine)]
    if len(waiting) >= WAITING_OFFERS:
        detail = f"{WAITING_OFFERS} of your offers wait for this player. Call one off first."
        raise Refusal("full", detail)
    return pair.with_mine(offers=(*waiting, match.key), offered_at=hall.now()).to_store(hall.now())


def _check_not_just_declined(hall: Hall, pair: Pair) -> None:
    seconds = (pair.theirs.declined_at or 0) + PAUSE_AFTER_DECLINE - hall.now()
    if 0 < seconds <= PAUSE_AFTER_DECLINE + CLOCK_SKEW:  # Any longer was set by a wrong clock.
        detail = f"This player declined your last offer. Try again in {-(-seconds // MINUTE)} min."
        raise Refusal("slow_down", detail, retry_after=seconds)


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
