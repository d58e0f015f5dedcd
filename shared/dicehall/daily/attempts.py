"""The ranked daily: one attempt per account and day, replayed on the day's secret stream."""

from dicehall.accounts.access import require
from dicehall.accounts.card_expiry import retention_of
from dicehall.accounts.mailboxes import mailbox_of
from dicehall.accounts.records import Player
from dicehall.accounts.views import PlayerView
from dicehall.core.days import (
    MINUTE,
    Day,
    closes_at,
    day_at,
    ends_at,
    forgotten_at,
    moment,
    open_days,
)
from dicehall.core.errors import Refusal
from dicehall.daily import boards, deals, scorecards
from dicehall.daily.records import Attempt
from dicehall.daily.views import AttemptView, OwnOverview, PlayedAttempt, Today
from dicehall.games.four_throws.rules import Choices
from dicehall.games.four_throws.turns import check_follows, show_turn
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import Change
from dicehall.store.retries import retried


def today(hall: Hall) -> Today:
    now = hall.now()
    return Today(day=day_at(now), now=moment(now), ends_at=moment(ends_at(day_at(now))))


def overview(hall: Hall, player: Player | None, *, deleted: bool) -> OwnOverview:
    """Who is calling, and all that the Compete page opens with."""
    present, email = today(hall), player.address if player else None
    return OwnOverview(
        **dict(present),
        player=PlayerView.of(player) if player else None,
        attempt=_attempt_in_hand(hall, player) if player and not player.guest else None,
        spent=player is not None and present.day in player.spent_days,
        deleted=deleted,
        clubs=len(player.clubs) if player else 0,
        email=email,
        mailbox=email and mailbox_of(email),
    )


@retried
def start(hall: Hall, player: Player, day: Day) -> tuple[AttemptView, bool]:
    """The attempt, and whether this call began it."""
    _check_ranked(player)
    now = hall.now()
    if day in open_days(now) and (attempt := _find(hall, player, day)):
        return _show(hall, day, attempt.choices), False
    if day != day_at(now):
        raise Refusal("day_closed", f"Only today's daily can be started. It is {day_at(now)}.")
    if day in player.spent_days:
        raise Refusal("finished", "This address has had its attempt today. Come back tomorrow.")
    deals.check_still_secret(hall, day)
    shown = _show(hall, day, Choices())
    hall.store.commit(Attempt(key=Attempt.key_for(day, player.key), expires_at=forgotten_at(day)))
    return shown, True


def read(hall: Hall, player: Player, day: Day) -> AttemptView:
    _check_ranked(player)
    attempt = _find(hall, player, day)
    if attempt is None:
        raise _no_attempt()
    return _show(hall, day, attempt.choices)


@retried
def play(
    hall: Hall, player: Player, day: Day, wanted: Choices, *, with_rows: bool = False
) -> AttemptView:
    """Stores the holds before it shows what they threw."""
    _check_ranked(player)
    attempt = _find(hall, player, day)
    repeats_the_finish = attempt and attempt.choices == wanted and wanted.finished
    if hall.now() >= closes_at(day) and not repeats_the_finish:
        raise Refusal("day_closed", "That day has closed. Play today's daily instead.")
    if attempt is None:
        raise _no_attempt()
    try:
        check_follows(attempt.choices, wanted)
    except Refusal as refusal:
        refusal.attached["attempt"] = _show(hall, day, attempt.choices)
        raise
    shown = _show(hall, day, wanted)
    card = scorecards.read(hall, player.key) if wanted.finished else None
    if wanted != attempt.choices:
        deals.check_still_secret(hall, day)
        score: list[Change] = []
        if card:
            retention = retention_of(hall, player)
            card, score = scorecards.scored(card, day, shown.score, hall.now(), retention)
        hall.store.commit(attempt.changed(choices=wanted), *score)
    rows = boards.own_rows(card, day) if card and with_rows else None
    return PlayedAttempt(**dict(shown), rows=rows) if rows else shown


def shut_out(hall: Hall, player: Player) -> list[Change]:
    """Takes the place of each attempt that a deleted account has not begun, or has in flight."""
    days, over = _days_in_play(hall), Choices(finished=True)
    return [
        Attempt(key=Attempt.key_for(day, player.key), choices=over, expires_at=closes_at(day))
        for day in set(days) - _begun(hall, player, days)
    ]


def spent_days(hall: Hall, player: Player) -> list[Day]:
    """The open days that had an attempt, so that signing up again earns no second."""
    days = _days_in_play(hall)
    spent = _begun(hall, player, days).union(player.spent_days)
    return [day for day in days if day in spent]


def _check_ranked(player: Player) -> None:
    require(player, "a named account", to="play the ranked daily")


def _days_in_play(hall: Hall) -> list[Day]:
    moments = uptime.trusted_now(hall), hall.now(), hall.now() + MINUTE
    return sorted({day for each in moments for day in open_days(each)})


def _begun(hall: Hall, player: Player, days: list[Day]) -> set[Day]:
    keys = {Attempt.key_for(day, player.key): day for day in days}
    return {keys[key] for key in hall.store.get_many(Attempt, keys)}


def _attempt_in_hand(hall: Hall, player: Player) -> AttemptView | None:
    """Yesterday's attempt while it can still be finished, and otherwise today's."""
    days = open_days(hall.now())
    for day in days:
        attempt = _find(hall, player, day)
        if attempt and (day == days[-1] or not attempt.choices.finished):
            return _show(hall, day, attempt.choices)
    return None


def _find(hall: Hall, player: Player, day: Day) -> Attempt | None:
    attempt = hall.store.get(Attempt, Attempt.key_for(day, player.key))
    return attempt if attempt and attempt.alive(hall.now()) else None


def _show(hall: Hall, day: Day, choices: Choices) -> AttemptView:
    turn = show_turn(deals.seed_of(hall, day), choices)
    return AttemptView(**dict(turn), day=day, finished=choices.finished)


def _no_attempt() -> Refusal:
    return Refusal("not_found", "You have no attempt on that day. Start today's first.")
