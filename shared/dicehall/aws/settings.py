"""A function's settings, from the DICEHALL_* variables that the template sets.

They are plain pydantic, since importing pydantic-settings would lengthen every cold start.
"""

import os
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, NonNegativeInt, ValidationError

from dicehall.play.hall import Policy
from dicehall.play.setting_values import parse_domains, parse_list

__all__ = ["ApiSettings", "BadSetting", "FunctionSettings", "Settings", "SocketSettings"]

PREFIX = "DICEHALL_"


class BadSetting(RuntimeError):
    """Names the variable, and never a secret."""


class Settings(BaseModel):
    """What a hall is built from. A function is given only the variables that it needs."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    signing_key: str = ""
    secret: str = ""
    """The ARN of the hash secret."""
    mail_from: str = ""
    mail_configuration_set: str = ""
    sockets_url: str = ""
    """The WebSocket API's own address, with its stage. Without it no notice is sent."""
    contact: str | None = None
    forbidden_nicknames: Annotated[tuple[str, ...], BeforeValidator(parse_list)] = ()
    daily_mail_cap: NonNegativeInt = Policy.daily_mail_cap
    email_domains: Annotated[tuple[str, ...], BeforeValidator(parse_domains)] = ()
    people_per_ip: int = Field(default=Policy.people_per_ip, ge=1)

    @property
    def policy(self) -> Policy:
        return Policy(
            self.forbidden_nicknames,
            self.daily_mail_cap,
            self.contact,
            self.email_domains,
            self.people_per_ip,
        )

    @classmethod
    def read(cls) -> Self:
        found = {name: os.environ.get(_variable(name), "").strip() for name in cls.model_fields}
        try:
            return cls.model_validate({name: value for name, value in found.items() if value})
        except ValidationError as error:
            first = error.errors()[0]
            cause = " is not set" if first["type"] == "missing" else f": {first['msg']}"
            cause = cause.replace("Value error, ", "")
            raise BadSetting(f"{_variable(first['loc'][0])}{cause}.") from None


class FunctionSettings(Settings):
    table: str


class ApiSettings(FunctionSettings):
    origin_secret: str = Field(repr=False)


class SocketSettings(ApiSettings):
    sockets_url: str = Field()


def _variable(field: object) -> str:
    return f"{PREFIX}{field}".upper()
