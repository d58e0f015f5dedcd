"""How large a record and a log of progress may be, and how fast a log may grow."""

from dicehall.core.days import DAY
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import RateLimit, by_network

MAX_RECORD_BYTES = 14_000
"""The longest table game fits, and so does a request with one record."""
MAX_DEPTH = 8

MAX_LOG_BYTES = 40_000_000
"""Some 160,000 games: over forty a day for ten years."""
PROGRESS_BYTES = 5_000_000
"""An account's in a day: 5,000 games of 1,000 bytes, where most have 250."""
PROGRESS_BYTES_A_NEIGHBOUR = 200_000
"""What an address may send beyond that, for each of the people who may share it."""


def progress_limits(hall: Hall, player_id: str, ip: str) -> list[RateLimit]:
    """How many bytes an account, and its network, may send in a day."""
    shared = PROGRESS_BYTES + hall.policy.people_per_ip * PROGRESS_BYTES_A_NEIGHBOUR
    network = RateLimit("progress-from", shared, DAY, "bytes of progress from this network")
    own = RateLimit(
        f"progress:{player_id}", PROGRESS_BYTES, DAY, "bytes of progress from this account"
    )
    return [own, *by_network(hall, ip, network)]
