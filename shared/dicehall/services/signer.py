"""The key that signs each day's dice, which each back end keeps in its own way."""

from typing import Protocol


class Signer(Protocol):
    def sign(self, message: bytes) -> bytes:
        """Signs by RSA 2048 with PKCS #1 v1.5 and SHA-256, which gives a message one signature."""

    def public_key(self) -> bytes:
        """The DER SubjectPublicKeyInfo."""


class SignerUnavailable(Exception):
    """The signing key could not be reached."""
