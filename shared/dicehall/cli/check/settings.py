"""Whether the settings can be read, and the relay that they name would take a mail."""

import re
from pathlib import Path

from dicehall.accounts.domains import readable_domains
from dicehall.backends.embedded.settings import Settings, given_settings, unknown_among
from dicehall.cli.check.finding import Finding
from dicehall.core.errors import OperatorError
from dicehall.services.mail import MailFailed
from dicehall.services.setting_values import PREFIX, parse_settings

_ADDRESS = r"[\w.+-]+@(?:[\w-]+\.)+[\w-]+"


def check_settings(file: Path | None) -> tuple[Finding, Settings | None]:
    try:
        given = given_settings(file)
        settings = parse_settings(Settings, given)
    except OperatorError as error:
        return Finding("FAIL", str(error)), None
    notes = [f"{name} is not a setting. Check its spelling." for name in unknown_among(given)]
    if settings.public_url and not settings.trusted_proxies:
        notes.append(f"Behind a proxy, set {PREFIX}TRUSTED_PROXIES, or all share one rate limit.")
    if settings.public_url and not settings.contact:
        notes.append(f"Set {PREFIX}CONTACT, so that players can reach you.")
    domains = " or ".join(readable_domains(settings))
    admits = f"Only addresses at {domains} may sign in." if domains else "Anyone may sign in."
    advice = " ".join(notes) or "All are valid."
    return Finding("note" if notes else "ok", f"{advice} {admits}"), settings


def check_relay(settings: Settings) -> Finding:
    if (relay := settings.relay) is None:
        advice = f"Sign-in codes are only printed. To send them, set {PREFIX}SMTP_HOST."
        return Finding("note", advice)
    try:
        relay.check(*_recipients(settings))
    except MailFailed as failure:
        return Finding("FAIL", f"{str(failure).rstrip('.')}. Check the {PREFIX}SMTP_ settings.")
    return Finding("ok", f"{relay.host}:{relay.port} takes mail from {relay.sender}.")


def _recipients(settings: Settings) -> list[str]:
    """Addresses to try. One like a player's is first, as a relay may serve only its own domain."""
    domain, *_ = *settings.email_domains, "example.com"
    return [f"postmaster@{domain}", *re.findall(_ADDRESS, settings.contact or "", re.ASCII)[:1]]
