"""The embedded server's settings, from DICEHALL_* environment variables and a file of them."""

import logging
import os
import re
from collections.abc import Mapping
from email.utils import parseaddr
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from dicehall.local.mail import SMTP_PORTS, SmtpMailer, SmtpSecurity
from dicehall.local.settings_file import PREFIX, read_settings_file
from dicehall.local.trouble import Trouble
from dicehall.play.hall import Policy
from dicehall.play.setting_values import parse_domains, parse_list, refuse_curly_quotes

log = logging.getLogger(__name__)


def _split(value: object) -> object:
    return parse_list(value) if isinstance(value, str) else value


def _domains(value: object) -> object:
    return parse_domains(value) if isinstance(value, str) else value


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _digits(value: object) -> object:
    return re.sub(r"[, ](?=[0-9]{3}\b)", "", value) if isinstance(value, str) else value


def _with_scheme(value: object) -> object:
    if isinstance(value, str) and ":" not in value:
        raise ValueError("begin with the scheme, like https://dice.example.org")
    return value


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


CommaList = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]
Count = Annotated[int, BeforeValidator(_digits)]
Origin = Annotated[HttpUrl, BeforeValidator(_with_scheme), AfterValidator(_origin_only)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    public_url: Origin | None = None
    trusted_proxies: Annotated[CommaList, AfterValidator(_networks)] = ()
    contact: str | None = None
    forbidden_nicknames: CommaList = ()
    daily_mail_cap: Count = Field(default=Policy.daily_mail_cap, ge=1)
    email_domains: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_domains)] = ()
    people_per_ip: Count = Field(default=Policy.people_per_ip, ge=1)
    mail_from: str = ""
    smtp_host: Annotated[str, AfterValidator(_host_only)] | None = None
    smtp_port: int | None = Field(default=None, ge=1, le=65535)
    smtp_security: Annotated[SmtpSecurity, BeforeValidator(_lower)] = "starttls"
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
    def policy(self) -> Policy:
        return Policy(
            self.forbidden_nicknames,
            self.daily_mail_cap,
            self.contact,
            self.email_domains,
            self.people_per_ip,
        )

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


_FIELDS = {f"{PREFIX}{field}".upper(): field for field in Settings.model_fields}


def read_settings(file: Path | None = None) -> Settings:
    given = given_settings(file)
    for name in unknown_among(given):
        log.warning("%s is not a setting, and is ignored.", name)
    return settings_from(given)


def given_settings(file: Path | None) -> dict[str, str]:
    """By name, in capitals. The environment outranks the file, and an empty value is unset."""
    sources = read_settings_file(file) if file else {}, os.environ
    return {
        # Under an ASCII locale, Python leaves the environment's UTF-8 undecoded.
        name.upper(): value.encode(errors="surrogateescape").decode(errors="surrogateescape")
        for source in sources
        for name, value in source.items()
        if value and name.upper().startswith(PREFIX)
    }


def unknown_among(given: Mapping[str, str]) -> list[str]:
    return [name for name in given if name not in _FIELDS]


def settings_from(given: Mapping[str, str]) -> Settings:
    values: dict[str, Any] = {_FIELDS[name]: given[name] for name in given if name in _FIELDS}
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{PREFIX}{first['loc'][0]}: ".upper() if first["loc"] else ""
        raise Trouble(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None
