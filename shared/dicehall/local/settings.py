"""The embedded server's settings, from DICEHALL_* environment variables."""

import logging
import os
import re
from email.utils import parseaddr
from ipaddress import ip_network
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from dicehall.local.mail import SMTP_PORTS, SmtpMailer, SmtpSecurity
from dicehall.local.trouble import Trouble
from dicehall.play.domains import parse_domains
from dicehall.play.hall import Policy, parse_list

__all__ = ["Settings", "read_settings"]

PREFIX = "DICEHALL_"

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
    return tuple(str(ip_network(each, strict=False)) for each in values)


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


def unknown_settings() -> list[str]:
    known = {f"{PREFIX}{name}".upper() for name in Settings.model_fields}
    return [name for name in os.environ if name.startswith(PREFIX) and name.upper() not in known]


def read_settings(*, warn: bool = True) -> Settings:
    if warn:
        for name in unknown_settings():
            log.warning("%s is not a setting, and is ignored.", name)
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{PREFIX}{first['loc'][0]}: ".upper() if first["loc"] else ""
        raise Trouble(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None
