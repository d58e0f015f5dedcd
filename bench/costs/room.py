"""The price of a live match of Knucklebones, from the price of each step and how often it comes."""

from collections.abc import Mapping
from math import expm1
from statistics import mean

from bench.costs import prices
from bench.costs.meter import Usage

DROPS, SECONDS_A_DROP, LOBBY_SECONDS, RESULT_SECONDS = 60, 4, 60, 60
SOCKETS = 3
"""The host's, and the friend's both before and after they become a guest."""
# Seconds between polls, as in frontend/src/net/match/pace.ts.
WAITING_PACE, OTHER_PACE = 5, 15
QUEUE_DROPS, QUEUE_SECONDS = 24, 10
QUEUE_PACE = 5
"""As in frontend/src/features/online/queue/joinAndLeave.ts."""

Lines = dict[str, tuple[float, float]]


def total(lines: Lines) -> float:
    return sum(dollars for _, dollars in lines.values())


def room_price(steps: Mapping[str, list[Usage]]) -> Lines:
    """For each step, how often it comes, and the dollars for all of those times."""
    return _lines(steps, DROPS, SOCKETS, LOBBY_SECONDS, {})


def queue_price(steps: Mapping[str, list[Usage]]) -> Lines:
    """Likewise. Each player has a socket in the queue, and another at the table."""
    asks = 2 + QUEUE_SECONDS / QUEUE_PACE  # On arriving, and again as the socket opens.
    return _lines(steps, QUEUE_DROPS, 4, QUEUE_SECONDS, {"waiting": asks, "asking who is here": 4})


def _lines(
    steps: Mapping[str, list[Usage]], drops: int, sockets: int, wait: int, more: Mapping[str, float]
) -> Lines:
    idle_polls = (wait + 2 * RESULT_SECONDS) / OTHER_PACE
    drop_polls = drops * (_polls_in_a_turn(WAITING_PACE) + _polls_in_a_turn(OTHER_PACE))
    times = {
        "a drop": drops - 1,
        "opening a socket": sockets,
        "a ping": sockets,
        "closing a socket": sockets,
        "reading the match": 2 * sockets,
        "a poll": idle_polls + drop_polls,
        "noting that the result was seen": 2,
        **more,
    }
    lines = {
        name: (times.get(name, 1), times.get(name, 1) * mean(map(_price, usages)))
        for name, usages in steps.items()
    }
    minutes = (wait + 2 * (drops * SECONDS_A_DROP + RESULT_SECONDS)) / 60
    return lines | {"a socket's minute": (minutes, minutes * prices.SOCKET_MINUTE)}


def _price(usage: Usage) -> float:
    return sum(prices.of_request(usage).values())


def _polls_in_a_turn(pace: float) -> float:
    """Each notice restarts the wait. Turns vary exponentially, so that some are long."""
    return 1 / expm1(pace / SECONDS_A_DROP)
