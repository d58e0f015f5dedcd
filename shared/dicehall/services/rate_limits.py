"""Counts uses against rate limits, which each feature sets.

A window opens with its first use, and a refused request uses nothing.
"""

from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from dicehall.core.days import MINUTE
from dicehall.core.errors import Refusal
from dicehall.services.hall import Hall
from dicehall.services.sockets import FLOOD_FRAMES, FLOOD_SECONDS
from dicehall.store.record import Record
from dicehall.store.retries import retried

NETWORKS_IN_A_48 = 3
"""An IPv6 /48 may do as much as this many of its /64s."""
CLOCK_SKEW = MINUTE


class RateWindow(Record):
    """How much of a rate limit is used, in a window that ends at `expires_at`."""

    collection = "allowance"

    used: int = 0
    by_newcomers: int | None = None
    """Of the daily mail cap: how much went to mailboxes with no account."""


class RateLimit(NamedTuple):
    key: str
    uses: int
    seconds: int
    what: str
    refundable: bool = True
    """Whether it is given back when the mail server refuses the address."""
    warning: str | None = None
    """What the operator is told when this keeps a code from being sent."""
    newcomer: bool = False
    """Whether the use is also counted as a newcomer's."""


def socket_limits(hall: Hall, ip: str) -> list[RateLimit]:
    """The window is short, as each phone of a party opens one or two sockets a round."""
    key = f"sockets:{hall.keyed_digest(network_of(ip))}"
    return [RateLimit(key, hall.policy.sockets_per_ip, 2 * MINUTE, "sockets from this network")]


def frame_limits(socket_id: str) -> list[RateLimit]:
    return [RateLimit(f"frames:{socket_id}", FLOOD_FRAMES, FLOOD_SECONDS, "frames")]


def windows(hall: Hall, limits: Sequence[RateLimit], amount: int = 1) -> list[RateWindow]:
    """Each limit's present window. Refuses unless all of them have room for this much."""
    now = hall.now()
    stored = hall.store.get_many(RateWindow, [limit.key for limit in limits])
    found, waits = [], []
    for limit in limits:
        window = stored.get(limit.key) or RateWindow(key=limit.key)
        ends_at = window.expires_at or now
        opened_by_wrong_clock = ends_at > now + limit.seconds + CLOCK_SKEW
        if ends_at <= now or opened_by_wrong_clock:
            ends_at = now + limit.seconds
            window = window.changed(used=0, by_newcomers=None, expires_at=ends_at)
        if window.used + amount > limit.uses:
            waits.append((ends_at - now, limit.what))
            if limit.warning:
                hall.warn_of_mail(limit.warning)
        found.append(window)
    if waits:
        seconds, what = max(waits)
        detail = f"Too many {what}. Try again in {-(-seconds // MINUTE)} min."
        raise Refusal("slow_down", detail, retry_after=seconds)
    return found


def spend(hall: Hall, limits: Sequence[RateLimit], amount: int = 1) -> list[RateWindow]:
    """Uses of each limit, to commit together with whatever they pay for."""
    found = windows(hall, limits, amount)
    return [counted(each, limit, amount) for each, limit in zip(found, limits, strict=True)]


def counted(window: RateWindow, limit: RateLimit, amount: int = 1) -> RateWindow:
    if limit.newcomer:
        window = window.changed(by_newcomers=max(0, (window.by_newcomers or 0) + amount))
    return window.changed(used=max(0, window.used + amount))


@retried
def commit_within(hall: Hall, limits: Sequence[RateLimit], new_record: Record) -> None:
    hall.store.commit(new_record, *spend(hall, limits))


def given_back(hall: Hall, limits: Sequence[RateLimit]) -> list[RateWindow]:
    """Undoes `spend`, for a mail that failed."""
    stored = hall.store.get_many(RateWindow, [limit.key for limit in limits])
    return [counted(stored[limit.key], limit, -1) for limit in limits if limit.key in stored]


def passed_on(hall: Hall, old: Sequence[RateLimit], new: Sequence[RateLimit]) -> list[RateWindow]:
    """Adds what is used of the old limits to the new ones, for someone whose id has changed."""
    found = windows(hall, [*old, *new], 0)
    return [
        counted(window, limit, min(before.used, limit.uses - window.used))
        for limit, before, window in zip(new, found, found[len(old) :], strict=False)
        if before.used
    ]


def network_of(ip: str, prefix: int = 64) -> str:
    """The caller's IPv4 address, or their IPv6 network: a subscriber has a /64, or even a /48."""
    try:
        address = ip_address(ip)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), prefix), strict=False))
    return str(address)


def by_network(hall: Hall, ip: str, limit: RateLimit) -> list[RateLimit]:
    """The limit for the caller's address or /64, and then for their /48 if they have one."""
    uses = {network_of(ip): limit.uses}
    uses.setdefault(network_of(ip, 48), NETWORKS_IN_A_48 * limit.uses)
    return [
        limit._replace(key=f"{limit.key}:{hall.keyed_digest(network)}", uses=most)
        for network, most in uses.items()
    ]
