"""The emulator runs whatever it is given, so no web page may reach it."""

import asyncio

import pytest

from infra.emulator.launch import FROM_FRONT, closed_to_pages

OWN, PAGE = {"host": "127.0.0.1:4566"}, {"origin": "https://dice.test"}
API = "/_aws/execute-api/a1/$default/api/v1/health"


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("path", "headers", "passes"),
    [
        ("/", OWN, True),
        ("/", OWN | PAGE, False),
        ("/", {"host": "127.0.0.1.dice.test:4566"}, False),
        ("/", {"host": "d1.cloudfront.localhost:4566"}, False),
        ("/", {"host": "d1.cloudfront.localhost", FROM_FRONT: "1"} | PAGE, True),
        (API, OWN | PAGE, True),
        (API, {"host": "dice.test:4566"}, False),
        ("/_aws/execute-api/", OWN | PAGE, False),
    ],
)
def test_only_programs_and_the_front_get_through(kind, path, headers, passes):
    reached, refusal = [], []

    async def app(scope, *_):
        reached.append(scope)

    async def send(message):
        refusal.append(message)

    encoded = [(name.encode(), text.encode()) for name, text in headers.items()]
    asyncio.run(closed_to_pages(app)({"type": kind, "path": path, "headers": encoded}, None, send))
    assert (bool(reached), bool(refusal)) == (passes, not passes)
