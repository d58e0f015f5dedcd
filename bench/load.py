"""A small HTTP load generator. A general client would use more CPU than the server under test."""

import asyncio
import re
import time
from collections.abc import Iterable, Iterator, Mapping

Visit = Iterable[bytes]
"""Requests that must be made in order."""


def request(
    method: str, path: str, token: str = "", body: str = "", headers: Mapping[str, str] = {}
) -> bytes:
    more = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return (
        f"{method} /api/v1{path} HTTP/1.1\r\nHost: bench\r\nCookie: dicehall={token}\r\n{more}"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def seconds_for(port: int, visits: Iterable[Visit], connections: int) -> float:
    """Raises on any answer but a 200."""

    async def run() -> float:
        queue, started = iter(visits), time.perf_counter()
        await asyncio.gather(*(_connection(port, queue) for _ in range(connections)))
        return time.perf_counter() - started

    return asyncio.run(run())


async def exchange(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, sent: bytes
) -> tuple[int, bytes, bytes]:
    """The answer's status, head and body."""
    writer.write(sent)
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head)
    return int(head.split()[1]), head, await reader.readexactly(int(length[1])) if length else b""


async def _connection(port: int, visits: Iterator[Visit]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for visit in visits:
        for each in visit:
            status, _, body = await exchange(reader, writer, each)
            if status != 200:
                raise RuntimeError(f"{status} {body.decode()}")
    writer.close()
