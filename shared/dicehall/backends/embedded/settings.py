"""The embedded server's settings, from DICEHALL_* environment variables and a file of them."""

import logging
import os
from collections.abc import Mapping
from email.utils import parseaddr
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, HttpUrl, SecretStr, field_validator, model_validator

from dicehall.backends.embedded.mail import SMTP_PORTS, SmtpMailer, SmtpSecurity
from dicehall.backends.embedded.settings_file import read_settings_file
from dicehall.services.policy import Policy
from dicehall.services.setting_values import (
    PREFIX,
    from_text,
    parse_list,
    parse_settings,
    refuse_curly_quotes,
    variable_for,
)

log = logging.getLogger(__name__)


def _with_scheme(typed: str) -> str:
    if ":" not in typed:
        raise ValueError("begin with the scheme, like https://dice.example.org")
    return typed


def _networks(values: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(str(ip_network(each, strict=False)) for each in " ".join(values).split())


def _origin_only(url: HttpUrl) -> HttpUrl:
    if url.path != "/" or url.query or url.fragment or url.username:
        raise ValueError("give only a scheme and a host, like https://dice.example.org")
    return url


def _host_only(host: str) -> str:
    if "/" in host or host.count(":") == 1:
        raise ValueError(f"give only the host's name; its port goes in {PREFIX}SMTP_PORT")
    return host.strip()


Origin = Annotated[HttpUrl, from_text(_with_scheme), AfterValidator(_origin_only)]
Networks = Annotated[tuple[str, ...], from_text(parse_list), AfterValidator(_networks)]
Security = Annotated[SmtpSecurity, from_text(lambda typed: typed.strip().lower())]


class Settings(Policy):
    public_url: Origin | None = None
    trusted_proxies: Networks = ()
    mail_from: str = ""
    smtp_host: Annotated[str, AfterValidator(_host_only)] | None = None
    smtp_port: int | None = Field(default=None, ge=1, le=65535)
    smtp_security: Security = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr = SecretStr("")

    @field_validator("*", mode="before")
    @classmethod
    def _not_in_curly_quotes(cls, value: object) -> object:
        if isinstance(value, str):
            refuse_curly_quotes(value)
        return value

    @model_validator(mode="after")
    def _smtp_has_a_sender(self) -> Self:
        if self.smtp_host and "@" not in parseaddr(self.mail_from)[1]:
            raise ValueError(f"{PREFIX}SMTP_HOST needs a sender's address in {PREFIX}MAIL_FROM")
        return self

    @property
    def relay(self) -> SmtpMailer | None:
        if self.smtp_host is None:
            return None
        return SmtpMailer(
            self.mail_from,
            self.smtp_host,
            self.smtp_port or SMTP_PORTS[self.smtp_security],
            self.smtp_security,
            self.smtp_user,
            self.smtp_password.get_secret_value(),
        )


def read_settings(file: Path | None = None) -> Settings:
    given = given_settings(file)
    for name in unknown_among(given):
        log.warning("%s is not a setting, and is ignored.", name)
    return parse_settings(Settings, given)


def given_settings(file: Path | None) -> dict[str, str]:
    """The DICEHALL_* values that are not empty, by name. The environment outranks the file."""
    sources = read_settings_file(file) if file else {}, os.environ
    return {
        # Under an ASCII locale, Python leaves the environment's UTF-8 undecoded.
        name.upper(): value.encode(errors="surrogateescape").decode(errors="surrogateescape")
        for source in sources
        for name, value in source.items()
        if value and name.upper().startswith(PREFIX)
    }


def unknown_among(given: Mapping[str, str]) -> list[str]:
    return sorted(given.keys() - map(variable_for, Settings.model_fields))
