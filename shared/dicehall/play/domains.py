"""A company's own hall, whose accounts must have an address at one of the operator's domains."""

import re

from dicehall.play.addresses import mailbox_of, parse_address
from dicehall.play.hall import Policy
from dicehall.play.refusal import Refusal
from dicehall.storage.accounts import Player

__all__ = ["is_outsider", "parse_domains", "readable_domains", "refuse_outside_address"]

_DOMAIN = r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]"


def parse_domains(setting: str) -> tuple[str, ...]:
    """In ASCII, as addresses are stored. Raises ValueError, since a slip must not open the hall."""
    words = re.findall(r"[^\s,;|]+", setting)
    domains = [_ascii_domain(word) for word in words if word != "@"]
    if setting.strip() and not domains:
        raise ValueError("give domains like example.com, or nothing to admit everyone")
    return tuple(dict.fromkeys(domains))


def readable_domains(policy: Policy) -> tuple[str, ...]:
    return tuple(map(_in_its_own_script, policy.email_domains))


def refuse_outside_address(policy: Policy, address: str) -> None:
    if not _admits(policy, address):
        listed = " or ".join(readable_domains(policy))
        raise Refusal("domain_forbidden", f"This hall is only for addresses at {listed}.")


def is_outsider(policy: Policy, player: Player) -> bool:
    """Of an account made before the operator listed the domains. A guest is no outsider."""
    return player.address is not None and not _admits(policy, player.address)


def _admits(policy: Policy, address: str) -> bool:
    listed = {_home_of(f"anyone@{domain}") for domain in policy.email_domains}
    return not listed or _home_of(address) in listed


def _home_of(address: str) -> str:
    """The same for every spelling of one mailbox."""
    return mailbox_of(address).rpartition("@")[2]


def _ascii_domain(word: str) -> str:
    domain = re.sub(r"^\*?@|\.$", "", word.lower())
    if domain.startswith(("*", ".")):
        raise ValueError(f"{word!r} is a pattern; list each domain and subdomain by its name")
    if re.fullmatch(_DOMAIN, domain) and "xn--" not in domain:
        return domain  # The usual case, which spares a cold start the address library.
    try:
        return parse_address(f"anyone@{domain}").rpartition("@")[2]
    except Refusal:
        raise ValueError(f"{word!r} is not a domain like example.com") from None


def _in_its_own_script(domain: str) -> str:
    return ".".join(
        label[4:].encode().decode("punycode") if label.startswith("xn--") else label
        for label in domain.split(".")
    )
