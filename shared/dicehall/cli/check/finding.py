from typing import Literal, NamedTuple

__all__: list[str] = []


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """With a note the site works, though perhaps not as the operator means it to."""
    advice: str
