"""The HTTP status of each refusal."""

from dicehall.core.errors import Code

_CODES_BY_STATUS: dict[int, tuple[Code, ...]] = {
    401: ("bad_code", "signed_out"),
    403: ("account_needed", "cross_origin", "domain_forbidden", "not_owner", "not_seated"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: (
        "day_closed",
        "day_open",
        "finished",
        "full",
        "nickname_needed",
        "nickname_taken",
        "not_finished",
        "not_started",
        "not_your_turn",
        "stale",
        "too_many_clubs",
    ),
    410: ("expired",),
    413: ("too_large",),
    415: ("not_json",),
    422: ("invalid", "nickname_forbidden"),
    429: ("slow_down",),
    500: ("internal",),
    503: ("mail_failed", "unavailable"),
}
STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}
