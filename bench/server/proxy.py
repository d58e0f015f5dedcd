"""Reaches a server as the hosting kit's proxy does: requests share a pool of connections."""

import asyncio
import gzip
import json
import re
import time
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from bench.load import exchange, request

KEPT_IDLE = 4
"""Seconds, as in hosting/Caddyfile."""
_BROWSER = {
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140 Safari/537.36",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Sec-Fetch-Dest": "empty",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Site": "same-origin",
}


class Caller(NamedTuple):
    token: str
    ip: str


class Answer(NamedTuple):
    content: Any
    """`None` if it is unchanged."""
    tag: str


class Proxy:
    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def ask(
        self, caller: Caller, method: str, path: str, body: object = None, tag: str = ""
    ) -> Answer:
        """Asks again after a 503, as a page does. Raises on any other answer but a 200 or a 304."""
        headers = _BROWSER | {"X-Forwarded-For": caller.ip, "Origin": "http://bench"}
        headers |= {"If-None-Match": tag} if tag else {}
        text = "" if body is None else json.dumps(body)
        sent = request(method, path, caller.token, text, headers)
        reader, writer = await self._connection()
        try:
            status, head, content = await exchange(reader, writer, sent)
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer, time.monotonic() + KEPT_IDLE))
        if b"content-encoding: gzip" in head:
            content = gzip.decompress(content)
        if status == 503:
            await asyncio.sleep(1)
            return await self.ask(caller, method, path, body, tag)
        if status not in (200, 304):
            raise RuntimeError(f"{method} {path}: {status} {content.decode()}")
        found = re.search(rb"etag: (\S+)", head)
        return Answer(json.loads(content or "null"), found[1].decode() if found else "")

    async def socket(self, caller: Caller, query: str = "") -> ClientConnection:
        headers = {"Cookie": f"dicehall={caller.token}", "X-Forwarded-For": caller.ip}
        socket = await connect(
            f"ws://127.0.0.1:{self._port}/ws{query}",
            additional_headers=headers,
            proxy=None,
            open_timeout=None,
            ping_interval=None,
        )
        await socket.send("ping")
        return socket

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer, until = self._idle.pop()
            if time.monotonic() < until:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)
