"""How many codes, guests and new avatars a player, a network and the whole site may have."""

from dicehall.core.days import DAY, HOUR
from dicehall.services.hall import Hall
from dicehall.services.rate_limits import RateLimit, RateWindow, by_network, network_of

TO_MAILBOX = "codes-to:"
MAIL_CAP = "mail"
BUSY_HOURS = 5
"""A network has this many hours' codes in a day, so that a few cannot use up the site's."""


def code_limits(hall: Hall, mailbox: str, ip: str, *, newcomer: bool) -> list[RateLimit]:
    """The limits that sending a code counts against. The last is the site's daily cap."""
    both = hall.keyed_digest(f"{mailbox} {network_of(ip, 48)}")
    asked = RateLimit(
        "codes-from", hall.policy.people_per_ip, HOUR, "codes from this network", refundable=False
    )
    own, *wider = by_network(hall, ip, asked)
    flooding = "An IPv6 /48 has asked for more sign-in codes than it may in an hour."
    all_day = asked._replace(
        key="codes-from-day",
        uses=BUSY_HOURS * asked.uses,
        seconds=DAY,
        warning="One network has asked for more sign-in codes than it may in a day.",
    )
    capped = "The daily mail cap is used up, so nobody can sign in."
    cap = RateLimit(MAIL_CAP, hall.policy.daily_mail_cap, DAY, "sign-in emails from this site")
    return [
        RateLimit(f"codes-hour:{both}", 5, HOUR, "codes for this address"),
        RateLimit(f"codes-day:{both}", 20, DAY, "codes for this address"),
        RateLimit(f"{TO_MAILBOX}{hall.keyed_digest(mailbox)}", 100, DAY, "codes for this address"),
        own,
        *(each._replace(warning=flooding) for each in wider),
        *by_network(hall, ip, all_day),
        cap._replace(warning=capped, newcomer=newcomer),
    ]


def newcomers_had_their_half(hall: Hall, mail_cap: RateWindow) -> bool:
    return 2 * (mail_cap.by_newcomers or 0) >= hall.policy.daily_mail_cap


def guest_limits(hall: Hall, ip: str) -> list[RateLimit]:
    return by_network(
        hall, ip, RateLimit("guests", hall.policy.people_per_ip, HOUR, "new guests here")
    )


def avatar_limits(player_id: str) -> list[RateLimit]:
    return [RateLimit(f"avatars:{player_id}", 120, HOUR, "changes of avatar")]
