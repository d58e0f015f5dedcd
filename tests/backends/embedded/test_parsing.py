"""Requests that are too long, ambiguous or unusual, as they arrive on a real connection."""

import json
import socket
from http.client import HTTPResponse

import pytest

from dicehall.backends.embedded.parsing import LONGEST_HEAD
from dicehall.backends.embedded.server import listen
from tests.support.threaded import serving_in_thread

GET = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"
POST = b"POST / HTTP/1.1\r\nHost: here\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
OFFER = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"


async def echo(scope, receive, send):
    body, message = b"", {"more_body": True}
    while message.get("more_body"):
        message = await receive()
        body += message.get("body", b"")
    seen = {"headers": [name.decode() for name, _ in scope["headers"]], "body": body.decode()}
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": json.dumps(seen).encode()})


@pytest.fixture(scope="module")
def address():
    with listen("127.0.0.1", 0) as listener, serving_in_thread(echo, listener):
        yield listener.getsockname()


@pytest.fixture
def connection(address):
    with socket.create_connection(address, timeout=10) as connection:
        yield connection


def answer_to(connection, sent):
    connection.sendall(sent)
    answer = HTTPResponse(connection)
    answer.begin()
    return answer


@pytest.mark.parametrize(
    "start", [b"GET /", GET[:-2] + b"X-Long: ", CHUNKED + b"1;", CHUNKED + b"0\r\nX-Long: "]
)
def test_what_never_ends_is_refused_at_the_limit(connection, start):
    if start.startswith(CHUNKED):  # So that the rest comes after the head has been read.
        connection.sendall(CHUNKED[:-2] + b"Expect: 100-continue\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 100")
    endless = start.removeprefix(CHUNKED).ljust(LONGEST_HEAD + 1, b"x")
    assert answer_to(connection, endless).status == 400


def test_the_limit_is_for_each_head_and_not_for_bodies(connection):
    body = b"x" * 20 * LONGEST_HEAD
    head = POST + b"X-Long: %s\r\nContent-Length: %d\r\n\r\n" % (body[:15_000], len(body))
    for _ in range(3):
        assert json.load(answer_to(connection, head + body))["body"] == body.decode()


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        GET[:-2] + b"Host: there\r\n\r\n",
        POST + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\nxx",
        POST + b"Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: gzip, chunked\r\n\r\n0\r\n\r\n",
        POST + b"Transfer-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        b"GET /\r\n\r\n",
        b"CONNECT here:80 HTTP/1.1\r\nHost: here\r\n\r\n",
        b"nonsense\r\n\r\n",
    ],
)
def test_an_ambiguous_request_is_refused_and_its_connection_closed(connection, sent):
    answer = answer_to(connection, sent)
    assert (answer.status, answer.read()) == (400, b"Invalid HTTP request received.")
    assert connection.recv(1) == b""


def test_the_first_version_of_http_needs_no_host(connection):
    assert answer_to(connection, b"GET / HTTP/1.0\r\n\r\n").status == 200


def test_a_trailer_does_not_pass_for_a_header(connection):
    sent = CHUNKED + b"2\r\nhi\r\n0\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
    seen = json.load(answer_to(connection, sent))
    assert seen == {"headers": ["host", "transfer-encoding"], "body": "hi"}


def test_an_offer_of_http_2_is_ignored_and_its_body_kept(connection):
    for _ in range(2):
        answer = answer_to(connection, POST + OFFER + b"Content-Length: 2\r\n\r\nhi")
        assert json.load(answer)["body"] == "hi"


def test_requests_that_are_sent_ahead_are_not_queued(connection):
    answer = answer_to(connection, GET * 20)
    assert (answer.status, answer.headers["connection"]) == (200, "close")
    assert json.load(answer)["headers"] == ["host"]
    assert connection.recv(1) == b""
