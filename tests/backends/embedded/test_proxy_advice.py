"""A proxy that lacks a setting gets one line in the log, which names it."""

import httpx
import pytest

from tests.support.live import live_server
from tests.support.sockets import LiveSocket, Refused

SITE = "https://dice.example"
TRUSTED = {"trusted_proxies": ["127.0.0.1"]}
FORWARDED = {"origin": SITE, "x-forwarded-for": "192.0.2.1"}


@pytest.mark.parametrize(
    ("settings", "headers", "status", "named"),
    [
        (TRUSTED, {"x-forwarded-proto": "https"}, 403, ["DICEHALL_PUBLIC_URL"]),
        ({}, {"host": "dice.example"}, 403, ["DICEHALL_PUBLIC_URL"]),
        (TRUSTED | {"public_url": "https://www.dice.example"}, {}, 403, ["DICEHALL_PUBLIC_URL"]),
        ({"public_url": SITE}, {}, 201, ["DICEHALL_TRUSTED_PROXIES"]),
        (TRUSTED | {"public_url": SITE}, {}, 201, []),
    ],
    ids=["a rewritten host", "a lost scheme", "a wrong address", "an untrusted proxy", "all well"],
)
def test_the_missing_setting_is_named_once(
    tmp_path, clock, caplog, settings, headers, status, named
):
    with (
        live_server(tmp_path, clock, **settings) as server,
        httpx.Client(base_url=server.url, headers=FORWARDED | headers, trust_env=False) as http,
    ):
        for _ in range(3):
            assert http.post("/api/v1/auth/guest", json={"nickname": "Bo"}).status_code == status
    assert len(caplog.messages) == len(named)
    assert all(name in caplog.text for name in named)
    assert "192.0.2.1" not in caplog.text


def test_a_refused_socket_names_it_too(tmp_path, clock, caplog):
    with live_server(tmp_path, clock) as server, pytest.raises(Refused, match="403"):
        LiveSocket(server.port, "/ws", {"origin": SITE})
    assert "DICEHALL_PUBLIC_URL" in caplog.text
