"""One line of the report of `dicehall check`."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """With a note the site works, though perhaps not as the operator means it to."""
    advice: str
