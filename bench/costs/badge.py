"""The price of the badge on the Friends tab. It only reads, and never in a hidden tab."""

from bench.costs import prices
from bench.costs.badge_visit import BADGE_VISIT, READING
from bench.costs.meter import Usage, measure
from bench.costs.visits import Site, attempt_price

READINGS_A_VISIT = sum(readings for _, _, readings in BADGE_VISIT)
USUAL_CHALLENGES = 1


def badge_reading(site: Site, challenges: int = USUAL_CHALLENGES) -> Usage:
    """By someone with this many challenges under way, each against a different person."""
    player = site.regular(with_rows=False)
    player.get("/me")  # The day's first request renews the sign-in, with or without a badge.
    for _ in range(challenges):
        settings = {"game": "knucklebones", "kind": "challenge"}
        match = player.post("/matches", settings).json()["id"]
        site.regular(with_rows=False).act(match, "join")
    return measure(site.backend, lambda: player.get(READING))


def attempt_with_badge(site: Site, players: int) -> prices.Dollars:
    attempt, reading = attempt_price(site, players), prices.of_request(badge_reading(site))
    return {name: attempt[name] + READINGS_A_VISIT * reading[name] for name in attempt}


def reading_price(reading: Usage) -> float:
    return sum(prices.of_request(reading).values())
