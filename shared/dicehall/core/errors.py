"""How a use case says no. `web/statuses.py` gives each code its HTTP status."""

from typing import Literal

from dicehall.core.models import View

Code = Literal[
    "account_needed",
    "bad_code",
    "cross_origin",
    "day_closed",
    "day_open",
    "domain_forbidden",
    "expired",
    "finished",
    "full",
    "internal",
    "invalid",
    "mail_failed",
    "method_not_allowed",
    "nickname_forbidden",
    "nickname_needed",
    "nickname_taken",
    "not_finished",
    "not_found",
    "not_json",
    "not_owner",
    "not_seated",
    "not_started",
    "not_your_turn",
    "signed_out",
    "slow_down",
    "stale",
    "too_large",
    "too_many_clubs",
    "unavailable",
]

Reason = Literal["cannot_save", "removed", "replaced", "unknown"]
"""Why the server is unavailable (the first), or why an invitation was not found."""


class Refusal(Exception):
    """An error for an API caller. What is `attached`, such as a match, lets them catch up."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        retry_after: int | None = None,
        reason: Reason | None = None,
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


def no_such_match() -> Refusal:
    return Refusal("not_found", "No match has this link. Check it, or start a new match.")
