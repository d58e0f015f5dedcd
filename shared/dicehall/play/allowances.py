"""Rate limits. A window opens with its first use, and a refused request uses nothing."""

from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from dicehall.play.hall import Hall
from dicehall.play.hashes import keyed_digest
from dicehall.play.refusal import Refusal
from dicehall.play.retry import retried
from dicehall.play.sockets import FLOOD_FRAMES, FLOOD_SECONDS
from dicehall.rules.days import DAY, HOUR, MINUTE
from dicehall.storage.accounts import Allowance
from dicehall.storage.record import Record

__all__ = [
    "Limit",
    "club_limits",
    "code_limits",
    "commit_within",
    "guest_limits",
    "match_limits",
    "refund",
    "spend",
]

TO_MAILBOX = "codes-to:"


class Limit(NamedTuple):
    key: str
    uses: int
    seconds: int
    what: str
    refundable: bool = True
    """Whether it is given back when the mail server refuses the address."""


def code_limits(hall: Hall, mailbox: str, ip: str) -> list[Limit]:
    network = network_of(ip)
    both = keyed_digest(hall, f"{mailbox} {network}")
    return [
        Limit(f"codes-hour:{both}", 5, HOUR, "codes for this address"),
        Limit(f"codes-day:{both}", 20, DAY, "codes for this address"),
        Limit(f"{TO_MAILBOX}{keyed_digest(hall, mailbox)}", 100, DAY, "codes for this address"),
        Limit(
            f"codes-from:{keyed_digest(hall, network)}",
            hall.policy.people_per_ip,
            HOUR,
            "codes from this network",
            refundable=False,
        ),
        Limit("mail", hall.policy.daily_mail_cap, DAY, "sign-in emails from this site"),
    ]


def guest_limits(hall: Hall, ip: str) -> list[Limit]:
    key = f"guests:{keyed_digest(hall, network_of(ip))}"
    return [Limit(key, hall.policy.people_per_ip, HOUR, "new guests here")]


def match_limits(player_id: str) -> list[Limit]:
    return [Limit(f"matches:{player_id}", 60, HOUR, "new matches")]


def club_limits(player_id: str) -> list[Limit]:
    return [Limit(f"clubs:{player_id}", 60, HOUR, "changes to clubs")]


def socket_limits(hall: Hall, ip: str) -> list[Limit]:
    key = f"sockets:{keyed_digest(hall, network_of(ip))}"
    return [Limit(key, hall.policy.sockets_per_ip, 10 * MINUTE, "sockets from this network")]


def frame_limits(socket_id: str) -> list[Limit]:
    return [Limit(f"frames:{socket_id}", FLOOD_FRAMES, FLOOD_SECONDS, "frames")]


def spend(hall: Hall, limits: Sequence[Limit]) -> list[Allowance]:
    """One use of each limit, to commit together with whatever it pays for."""
    now = hall.now()
    stored = hall.store.get_many(Allowance, [limit.key for limit in limits])
    spent, waits = [], []
    for limit in limits:
        allowance = stored.get(limit.key) or Allowance(key=limit.key)
        ends_at = allowance.expires_at or now
        if ends_at <= now:
            ends_at = now + limit.seconds
            allowance = allowance.changed(used=0, expires_at=ends_at)
        if allowance.used >= limit.uses:
            waits.append((ends_at - now, limit.what))
        spent.append(allowance.changed(used=allowance.used + 1))
    if waits:
        seconds, what = max(waits)
        detail = f"Too many {what}. Try again in {-(-seconds // MINUTE)} min."
        raise Refusal("slow_down", detail, retry_after=seconds)
    return spent


@retried
def commit_within(hall: Hall, limits: Sequence[Limit], new_record: Record) -> None:
    hall.store.commit(new_record, *spend(hall, limits))


def given_back(hall: Hall, limits: Sequence[Limit]) -> list[Allowance]:
    """Undoes `spend`, for a mail that failed."""
    stored = hall.store.get_many(Allowance, [limit.key for limit in limits]).values()
    return [each.changed(used=max(0, each.used - 1)) for each in stored]


def network_of(ip: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(ip)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


# Released names.


@retried
def refund(hall: Hall, limits: Sequence[Limit]) -> None:
    hall.store.commit(*given_back(hall, [limit for limit in limits if limit.refundable]))
