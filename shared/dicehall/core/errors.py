"""How a use case says no."""

from typing import Annotated, Literal, get_args

from dicehall.core.models import View

Code = (
    Annotated[Literal["bad_code", "signed_out"], 401]
    | Annotated[Literal["account_needed", "cross_origin", "domain_forbidden"], 403]
    | Annotated[Literal["not_owner", "not_seated"], 403]
    | Annotated[Literal["not_found"], 404]
    | Annotated[Literal["method_not_allowed"], 405]
    | Annotated[Literal["day_closed", "day_open", "finished", "not_finished", "not_started"], 409]
    | Annotated[Literal["nickname_needed", "nickname_taken"], 409]
    | Annotated[Literal["full", "not_your_turn", "stale", "too_many_clubs"], 409]
    | Annotated[Literal["expired"], 410]
    | Annotated[Literal["too_large"], 413]
    | Annotated[Literal["not_json"], 415]
    | Annotated[Literal["invalid", "nickname_forbidden"], 422]
    | Annotated[Literal["slow_down"], 429]
    | Annotated[Literal["internal"], 500]
    | Annotated[Literal["mail_failed", "unavailable"], 503]
)
STATUS: dict[str, int] = {
    code: status for codes, status in map(get_args, get_args(Code)) for code in get_args(codes)
}
Reason = Literal["cannot_save", "removed", "replaced", "unknown"]
"""Why the server is unavailable (the first), or why an invitation was not found."""


class Refusal(Exception):
    """An error for an API caller. What is `attached`, such as a match, lets them catch up."""

    def __init__(
        self, code: Code, detail: str, *, retry_after: int = 0, reason: Reason | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
        self.reason = reason
        self.attached: dict[str, View] = {}


class OperatorError(Exception):
    """Something that the operator must put right. The message is one line that says what."""


def signed_out() -> Refusal:
    return Refusal("signed_out", "You are not signed in. Sign in, then try again.")


def bad_cursor() -> Refusal:
    return Refusal("invalid", "The cursor must be the `next` of an earlier page.")


def no_such_player() -> Refusal:
    """One answer for a stranger, for someone who is gone and for a block, so it tells nothing."""
    return Refusal("not_found", "You have no such rival or club-mate, or they cannot be reached.")


def no_such_match() -> Refusal:
    return Refusal("not_found", "No match has this link. Check it, or start a new match.")


def no_such_party() -> Refusal:
    return Refusal("not_found", "No party has this link. Check it, or start a new party.")
