"""The Compete page's requests for all four throws and both boards. A browser test holds it so."""

RANKED_VISIT: list[tuple[str, str, object]] = [
    ("GET", "/daily/overview", None),
    ("POST", "/daily/{day}/attempt", {}),
    ("PUT", "/daily/{day}/attempt", {"holds": [[0]], "bank": False}),
    ("PUT", "/daily/{day}/attempt", {"holds": [[0]] * 2, "bank": False}),
    ("PUT", "/daily/{day}/attempt?rows=true", {"holds": [[0]] * 3, "bank": False}),
    ("GET", "/boards/summary/{day}", None),
]
