"""The signer on a KMS key."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicehall.backends.aws.clients import with_retries
from dicehall.services.hall import SignerUnavailable

if TYPE_CHECKING:
    from mypy_boto3_kms import KMSClient


class KmsSigner:
    def __init__(self, kms: Callable[[], "KMSClient"], key_id: str) -> None:
        self._kms = kms
        self._key_id = key_id
        self._public_key: bytes | None = None

    def sign(self, message: bytes) -> bytes:
        def ask() -> bytes:
            return self._kms().sign(
                KeyId=self._key_id,
                Message=message,
                MessageType="RAW",
                SigningAlgorithm="RSASSA_PKCS1_V1_5_SHA_256",
            )["Signature"]

        return with_retries(ask, "the signing key", SignerUnavailable)

    def public_key(self) -> bytes:
        """Fetches the public key once, since KMS charges for each call and anyone can ask."""

        def ask() -> bytes:
            return self._kms().get_public_key(KeyId=self._key_id)["PublicKey"]

        if self._public_key is None:
            self._public_key = with_retries(ask, "the signing key", SignerUnavailable)
        return self._public_key
