"""A company's own hall, whose accounts must have an address at one of the operator's domains."""

from dicehall.accounts.mailboxes import mailbox_of
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from dicehall.services.policy import Policy
from dicehall.services.setting_values import recode_domain


def readable_domains(policy: Policy) -> tuple[str, ...]:
    return tuple(recode_domain(domain, readable=True) for domain in policy.email_domains)


def refuse_outside_address(policy: Policy, address: str) -> None:
    if not _admits(policy, address):
        listed = " or ".join(readable_domains(policy))
        raise Refusal("domain_forbidden", f"This hall is only for addresses at {listed}.")


def is_outsider(policy: Policy, player: Player) -> bool:
    """Whether an account's address is not among those admitted now. A guest is no outsider."""
    return player.address is not None and not _admits(policy, player.address)


def _admits(policy: Policy, address: str) -> bool:
    listed = {_home_of(f"anyone@{domain}") for domain in policy.email_domains}
    return not listed or _home_of(address) in listed


def _home_of(address: str) -> str:
    """The address's domain, the same for every spelling of one mailbox."""
    return mailbox_of(address).rpartition("@")[2]
