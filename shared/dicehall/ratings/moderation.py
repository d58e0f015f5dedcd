"""What `dicehall moderate suspects` says of those who play too like the Oracle."""

from dicehall.ratings.suspects import find_suspects
from dicehall.services.hall import Hall
from dicehall.services.moderation import NAMELESS, SuspectsReport


def report_suspects(hall: Hall, top: int | None) -> SuspectsReport:
    lines = [
        f"{nickname or NAMELESS} (id {player_id}), rated {rating}: gave away "
        f"{evidence.share:.1%} of what was at stake, over {evidence.choices} drops "
        f"in their last {evidence.matches} rated matches."
        for player_id, nickname, rating, evidence in find_suspects(hall)
    ]
    if not lines:
        none = "No account on the rating board plays suspiciously like the Oracle."
        return SuspectsReport([[none]], names_anyone=False)
    lines.append("The Master gives away about 8%, and the Oracle about 1%.")
    return SuspectsReport([lines], names_anyone=True)
