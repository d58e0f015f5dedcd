import httpx
import pytest

from dicehall.api import openapi
from tests.backends import ORIGIN
from tests.backends.aws.gateway import GatewayTransport
from tests.backends.aws.template import route_for
from tests.support.online import clocked, drop, next_move, seconds_left
from tests.support.people import ok, refused

PATHS = ["/api/v1/health", "/api/v1/daily", "/api/v1/me/matches"]


@pytest.mark.parametrize("secret", [None, "", "wrong", "é"])
def test_a_request_without_the_origin_secret_reaches_nothing(backend, secret):
    added = {} if secret is None else {"x-dicehall-origin-secret": secret}
    direct = httpx.Client(transport=GatewayTransport(backend.invoke, lambda _: added))
    for path in PATHS:
        refused(direct.get(ORIGIN + path), 403, "cross_origin")
    assert backend.cloud.calls == []


def test_limits_follow_the_viewer_and_not_cloudfront_or_a_forwarded_header(person):
    def ask(ip, forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return person(ip).request("POST", "/auth/code", {"email": "a@example.com"}, headers=headers)

    for n in range(5):
        ok(ask("192.0.2.1", f"203.0.113.{n}"), 202)
    refused(ask("192.0.2.1", "203.0.113.9"), 429, "slow_down")
    ok(ask("192.0.2.2", "203.0.113.9"), 202)


def test_every_route_leads_to_the_function_that_has_it(person):
    for path in openapi()["paths"]:
        response = person().http.request("TRACE", path.replace("{", "").replace("}", ""))
        refused(response, 405, "method_not_allowed")
    assert route_for("GET", "/api/v2/daily") == ("$default", "auth")


def test_a_drop_counts_from_when_the_gateway_received_it(backend, ana, person, clock, monkeypatch):
    table = clocked(ana, person().as_guest("Bo"))
    drop(table, times=2)
    move, start = next_move(table), backend.handler("matches")

    def cold(*arguments):
        clock.advance(seconds=4)
        return start(*arguments)

    monkeypatch.setitem(backend._handlers, "matches", cold)
    clock.advance(seconds=31)
    assert seconds_left(ok(move()), clock) == 30
