"""The signer on an RSA key file."""

from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from dicehall.backends.embedded.folder import read_or_create
from dicehall.core.errors import OperatorError

KEY_BITS = 2048


class KeyFileSigner:
    def __init__(self, path: Path) -> None:
        try:
            key = serialization.load_pem_private_key(read_or_create(path, _new_key), None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not (isinstance(key, rsa.RSAPrivateKey) and key.key_size == KEY_BITS):
            raise OperatorError(f"{path} is not an unencrypted RSA {KEY_BITS} key. Restore it.")
        self._key = key

    def sign(self, message: bytes) -> bytes:
        return self._key.sign(message, padding.PKCS1v15(), hashes.SHA256())

    def public_key(self) -> bytes:
        return self._key.public_key().public_bytes(
            serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
        )


def _new_key() -> bytes:
    return rsa.generate_private_key(65537, KEY_BITS).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
