"""What a page needs to draw both of a day's boards, with the player's own rows."""

from dicehall.matches.views import AttemptView, BoardPage, View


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
