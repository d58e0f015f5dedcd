"""Builds a hall from the settings. It connects to any service but DynamoDB on first use."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from time import time
from typing import Any

from dicehall.backends.aws.clients import connect, with_retries
from dicehall.backends.aws.mail import SesMailer, warn_of_mail
from dicehall.backends.aws.settings import Settings
from dicehall.backends.aws.signer import KmsSigner
from dicehall.backends.aws.sockets import GatewaySockets
from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.aws.table import Table
from dicehall.services.feature import Feature
from dicehall.services.hall import Hall
from dicehall.store.interface import StoreUnavailable


def build_hall(table_name: str, settings: Settings, features: Sequence[Feature]) -> Hall:
    """Raises StoreUnavailable, in one line, if AWS is not set up."""
    dynamodb = with_retries(partial(connect, "dynamodb"), f"table {table_name}", StoreUnavailable)
    store = DynamoStore(Table(dynamodb, table_name))
    gateway = lazy_client("apigatewaymanagementapi", settings.sockets_url)
    return Hall(
        store=store,
        signer=KmsSigner(lazy_client("kms"), settings.signing_key),
        mailer=SesMailer(lazy_client("sesv2"), settings.mail_from, settings.mail_configuration_set),
        secret=cache(partial(_read_secret, lazy_client("secretsmanager"), settings.secret)),
        features=features,
        policy=settings,
        public_url=lambda: settings.public_url,
        warn_of_mail=warn_of_mail,
        clock=time,
        sockets=GatewaySockets(store, gateway, time) if settings.sockets_url else None,
    )


def store_of(hall: Hall) -> DynamoStore:
    assert isinstance(hall.store, DynamoStore)
    return hall.store


def lazy_client(service: str, endpoint: str | None = None) -> Callable[[], Any]:
    return cache(partial(connect, service, endpoint))


def _read_secret(secrets: Callable[[], Any], arn: str) -> bytes:
    def ask() -> str:
        return str(secrets().get_secret_value(SecretId=arn)["SecretString"])

    return with_retries(ask, "the hash secret", StoreUnavailable).encode()
