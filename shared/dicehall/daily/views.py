"""What callers see of the ranked daily and its boards."""

from datetime import date, datetime

from dicehall.accounts.views import PlayerView
from dicehall.core.models import View
from dicehall.games.four_throws.turns import TurnView
from dicehall.leaderboards.ranking import BoardPage


class AttemptView(TurnView):
    day: date
    finished: bool


class Today(View):
    day: date
    now: datetime
    ends_at: datetime


class OwnOverview(Today):
    player: PlayerView | None
    attempt: AttemptView | None
    spent: bool
    """A deleted account at the player's mailbox has had today's attempt."""
    deleted: bool
    """There is no player because the one that the cookie names has been deleted."""
    clubs: int
    """How many clubs the player is in."""
    email: str | None
    """Where the account's codes go."""
    mailbox: str | None
    """The same for every spelling of that address."""


class PublicKey(View):
    public_key: str


class Proof(PublicKey):
    day: date
    message: str
    signature: str


class BoardTop(BoardPage):
    counts: list[tuple[int, int]]
    """Each score and how many players have it, lowest first. Any rank follows from these."""


class BoardSummary(View):
    daily: BoardTop
    week: BoardTop


class OwnRow(View):
    score: int
    tag: str


class OwnRows(View):
    daily: OwnRow
    week: OwnRow


class PlayedAttempt(AttemptView):
    rows: OwnRows | None = None
    """The player's rows on that day's boards, if asked for. Absent unless the score counts."""
