import json

from dicehall.daily import attempts
from tests.backends import ORIGIN
from tests.support.people import ok, refused

JSON = {"content-type": "application/json"}


def send(who, content, headers=JSON):
    return who.http.post("/api/v1/auth/guest", content=content, headers=headers)


def test_a_body_may_be_16_kib_and_no_more(person):
    body = json.dumps({"nickname": "Bo"})
    ok(send(person(), body.ljust(16 * 1024)), 201)
    refused(send(person(), body.ljust(16 * 1024 + 1)), 413, "too_large")
    refused(send(person(), iter([b"x" * 9000] * 2)), 413, "too_large")


def test_writes_come_only_from_this_site(bo):
    body = json.dumps({"nickname": "Bo"})
    for origin in "https://evil.example", "null", "http://dice.example", f"{ORIGIN}.evil.example":
        refused(send(bo, body, JSON | {"origin": origin}), 403, "cross_origin")
        refused(bo.request("DELETE", "/me", headers={"origin": origin}), 403, "cross_origin")
    ok(send(bo, body, JSON | {"origin": ORIGIN}), 201)


def test_a_body_must_say_that_it_is_json(person):
    body = json.dumps({"nickname": "Bo"})
    for headers in {}, {"content-type": "text/plain"}:
        refused(send(person(), body, headers), 415, "not_json")
    ok(send(person(), body, {"content-type": "Application/JSON; charset=utf-8"}), 201)


def test_bodies_that_cannot_be_read_are_invalid(person):
    bo = person()
    for body in (
        "",
        "{",
        "[]",
        "null",
        "[" * 9000,
        b"\xff\xfe\xfd",
        '{"nickname": "a\\ud800b"}',
        '{"nickname": "Bo", "\\ud800": 1}',
        '{"nickname": NaN}',
    ):
        refused(send(bo, body), 422, "invalid")


def test_unknown_paths_and_methods_are_problems_too(person):
    for path in "/nothing", "/daily/", "/matches/x/y/z", "/boards/month/2027-03-01", "":
        refused(person().get(path), 404, "not_found")
    answer = person().request("PUT", "/me")
    refused(answer, 405, "method_not_allowed")
    assert answer.headers["allow"] == "GET, PATCH, DELETE"


def test_a_crash_is_a_problem_that_gives_nothing_away(person, monkeypatch):
    monkeypatch.setattr(attempts, "today", lambda hall: {}["a secret"])
    assert "secret" not in str(refused(person().get("/daily"), 500, "internal"))


def test_the_site_reports_its_health_and_its_whole_schema(person):
    assert ok(person().get("/health")) == {"status": "ok"}
    assert person().request("HEAD", "/health").status_code == 200
    assert "/api/v1/matches" in ok(person().get("/openapi.json"))["paths"]
