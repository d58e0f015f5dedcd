"""Runs ministack, in its own environment, closed to web pages and unpacking each bundle once."""

import re
import tempfile
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any
from zipfile import ZipFile

App = Callable[[dict[str, Any], Any, Any], Awaitable[None]]

OWN_HOSTS = "127.0.0.1", "localhost"
FROM_FRONT = "sec-dicehall-front"
"""No page can set a header that begins so."""
GATEWAY = re.compile(r"/_aws/execute-api/\w+/\$default/api/")
"""The stack guards this itself, and a deploy checks that it does."""

_extract_all = ZipFile.extractall
_unpacked: dict[tuple[tuple[str, int], ...], Path] = {}
_unpacking = Lock()


def closed_to_pages(app: App) -> App:
    """It runs any function that it is given, and lets every origin ask, under any host name."""

    async def guarded(scope: dict[str, Any], receive: object, send: Any) -> None:  # noqa: ANN401
        if scope["type"] == "lifespan" or _may_ask(scope):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await send({"type": "http.response.start", "status": 403})
            await send({"type": "http.response.body", "body": b"This is not for web pages.\n"})

    return guarded


def _may_ask(scope: dict[str, Any]) -> bool:
    """A page that writes, reads another site's answer or opens a socket names its origin."""
    given = {name.decode(): text.decode("latin-1") for name, text in scope["headers"]}
    harmless = "origin" not in given or bool(GATEWAY.match(scope["path"]))
    return FROM_FRONT in given or (harmless and is_own(given.get("host", "")))


def is_own(host: str) -> bool:
    """Any other name may be a stranger's, pointed at this machine."""
    return host.partition(":")[0] in OWN_HOSTS


def _link_all(archive: ZipFile, folder: str) -> None:
    """Else each instance of each function waits for 4,000 files, which add up to gigabytes."""
    contents = tuple((each.filename, each.CRC) for each in archive.infolist())
    with _unpacking:
        if contents not in _unpacked:
            shared = Path(tempfile.mkdtemp(prefix="bundle-"))
            _extract_all(archive, shared)
            _unpacked[contents] = shared
    for entry in _unpacked[contents].iterdir():
        Path(folder, entry.name).symlink_to(entry)


if __name__ == "__main__":
    ZipFile.extractall = _link_all  # type: ignore[assignment]
    ministack: Any = import_module("ministack.app")
    ministack.app = closed_to_pages(ministack.app)
    ministack.main()
