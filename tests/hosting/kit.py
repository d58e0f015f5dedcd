"""The files in `hosting/`, moved to a test's own folder and ports."""

import os
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from infra.kit_tools import CADDY
from tests.support.process import DICEHALL

KIT = Path(__file__).parents[2] / "hosting"
QUIET_CADDY = """{
    admin off
    auto_https off
    ocsp_stapling off
    default_bind 127.0.0.1
}
"""


def moved(name, root):
    """A unit's text, as if the machine's root were `root`."""
    text = (KIT / name).read_text().replace("/opt/dicehall/bin/dicehall", str(DICEHALL))
    return text.replace("/var/lib/", f"{root}/").replace("/etc/", f"{root}/")


def values(unit, name):
    """With systemd's two escapes undone."""
    lines = (line.partition("=") for line in unit.splitlines())
    return [text.replace("$$", "$").replace("%%", "%") for key, _, text in lines if key == name]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, port, upstream):
    """The kit's Caddyfile at https://127.0.0.1:port. Gives the certificate to trust."""
    folder.mkdir()
    pem = _certificate(folder / "site.pem")
    site = (KIT / "Caddyfile").read_text().replace("127.0.0.1:8000", upstream)
    site = site.replace("dice.example.org {", f"https://127.0.0.1:{port} {{\ntls {pem} {pem}")
    (folder / "Caddyfile").write_text(QUIET_CADDY + site)
    options = {"cwd": folder, "env": {"HOME": str(folder), "PATH": os.environ["PATH"]}}
    with subprocess.Popen([CADDY.require(), "run"], **options) as process:
        try:
            _wait_for(process, port)
            yield pem
        finally:
            process.terminate()


def trusting(pem):
    return ssl.create_default_context(cafile=pem)


def _wait_for(process, port):
    for _ in range(600):
        assert process.poll() is None, "Caddy stopped."
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("Caddy did not start.")


def _certificate(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)
    here = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *always)
    certificate = builder.add_extension(here, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(certificate.public_bytes(pem) + secret)
    return path
