"""`dicehall verify` checks a closed day's proof and prints its dice. It does not trust the site."""

import argparse
import json
from base64 import b64decode
from hashlib import sha256
from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import load_der_public_key

from dicehall.backends.embedded.signer import KEY_BITS
from dicehall.cli.api_client import call_api
from dicehall.core.days import Day, parse_day
from dicehall.core.dice_stream import stream
from dicehall.core.errors import OperatorError
from dicehall.daily.seeds import daily_message, daily_seed

DICE_SHOWN = 16
DER_START = b"\x30\x82"


def run(arguments: argparse.Namespace) -> None:
    try:
        day = parse_day(arguments.day.strip().replace("/", "-").replace(".", "-"))
    except ValueError as error:
        raise OperatorError(f"Cannot read the day {arguments.day!r}: {error}.") from None
    pinned = _read_key(arguments.key) if arguments.key else None
    signature, public_key = _fetch_proof(arguments.url, day)
    _check_proof(signature, public_key, day, pinned)
    dice = islice(stream(daily_seed(signature)), DICE_SHOWN)
    print(f"The signature for {day} is valid, by {'the pinned' if pinned else 'this'} key.")
    print(f"Key (SHA-256): {sha256(public_key).hexdigest()}")
    print("Dice:", *dice)


def _fetch_proof(url: str, day: Day) -> tuple[bytes, bytes]:
    """Gives the day's signature, and the public key that the site says made it."""
    site = _site_of(url)
    try:
        status, proof, _ = call_api(site, f"/daily/{day}/proof")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise OperatorError(f"Cannot reach {site}: {error}.") from None
    if status != 200:
        causes = {409: "the day is open until 00:10 UTC of the next", 404: "it was never dealt"}
        cause = causes.get(status, f"the site answered {status}")
        raise OperatorError(f"{site} has no proof for {day}: {cause}.")
    try:
        return b64decode(proof["signature"]), b64decode(proof["public_key"])
    except (ValueError, KeyError, TypeError):
        raise OperatorError(f"{site} did not answer with a proof. Is it a Dicehall site?") from None


def _check_proof(signature: bytes, der: bytes, day: Day, pinned: rsa.RSAPublicKey | None) -> None:
    key = _rsa_key(der)
    if key is None:
        raise OperatorError(f"NOT VALID: the proof's key is not an RSA {KEY_BITS} key.")
    if pinned and key.public_numbers() != pinned.public_numbers():
        raise OperatorError(f"NOT VALID: {day} was signed with another key than the pinned one.")
    message = daily_message(day).encode()
    try:
        key.verify(signature, message, padding.PKCS1v15(), hashes.SHA256())
    except InvalidSignature:
        raise OperatorError(f"NOT VALID: the signature is not this key's for {day}.") from None


def _read_key(path: Path) -> rsa.RSAPublicKey:
    try:
        content = path.read_bytes()  # Once, since it may be a pipe.
        is_der = content.startswith(DER_START)
        key = _rsa_key(content if is_der else _der_in(content.decode("utf-8-sig").strip()))
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise OperatorError(f"{path} is not text in UTF-8. Save it again as that.") from None
    except (ValueError, KeyError, TypeError):
        key = None
    if key is None:
        raise OperatorError(
            f"{path} holds no RSA {KEY_BITS} public key. Save /api/v1/daily/key in it."
        )
    return key


def _der_in(text: str) -> bytes:
    if text.startswith("{"):
        text = json.loads(text)["public_key"]
    return b64decode("".join(line for line in str(text).splitlines() if "-----" not in line))


def _rsa_key(der: bytes) -> rsa.RSAPublicKey | None:
    try:
        key = load_der_public_key(der)
    except (ValueError, UnsupportedAlgorithm):
        return None
    return key if isinstance(key, rsa.RSAPublicKey) and key.key_size == KEY_BITS else None


def _site_of(url: str) -> str:
    """The origin of any page's address, typed with or without its scheme."""
    url = url.strip()
    if "://" not in url:
        url = ("http://" if url.startswith(("localhost", "127.", "[::1]")) else "https://") + url
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise OperatorError(f"{url!r} is not a web address like https://dice.example.org.")
    return f"{parts.scheme}://{parts.netloc}"
