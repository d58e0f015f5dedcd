"""The files that `aws login` leaves, with made-up keys."""

import json
from hashlib import sha256

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

SESSION = "arn:aws:iam::123456789012:user/keeper"


def log_in(monkeypatch, folder, *, expires_at):
    """Leaves them as the only credentials, and gives the token's file."""
    key = ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
    access = dict.fromkeys(["accessKeyId", "secretAccessKey", "sessionToken"], "testing")
    token = {
        "accessToken": access | {"accountId": "123456789012", "expiresAt": expires_at},
        "refreshToken": "testing",
        "clientId": "arn:aws:signin:::devtools/same-device",
        "dpopKey": key.decode(),
    }
    cached = folder / f"{sha256(SESSION.encode()).hexdigest()}.json"
    cached.write_text(json.dumps(token))
    (folder / "config").write_text(f"[default]\nlogin_session = {SESSION}\n")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(folder / "config"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(folder))
    for name in "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY":
        monkeypatch.delenv(name)
    monkeypatch.setattr("boto3.DEFAULT_SESSION", None)
    return cached
