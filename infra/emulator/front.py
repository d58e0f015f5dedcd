"""The site's address, in front of the emulator's CloudFront, which has no TLS and no sockets.

The stack is told that each request came by HTTPS, while browsers use plain HTTP. They treat
loopback as secure, whereas a made-up certificate would get a warning and no service worker.
"""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPException, HTTPMessage, parse_headers
from io import BufferedIOBase
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from botocore.exceptions import BotoCoreError

from dicehall.accounts import handshake
from dicehall.backends.aws.viewer import VIEWER_HOST, VIEWER_IP
from infra.emulator.environment import LOOPBACK
from infra.emulator.launch import FROM_FRONT, is_own

SECURE_COOKIE, PLAIN_COOKIE = "__Host-", "emulated-"
"""Safari and httpx send no secure cookie over HTTP. A prefix avoids those of `make run`."""
BROKEN_OFF = OSError, HTTPException, ValueError, BotoCoreError
NOT_YET = b"HTTP/1.1 503 Service Unavailable\r\n\r\nThe site is still being deployed.\n"
NOT_OURS = b"HTTP/1.1 403 Forbidden\r\n\r\nThis is only for the site's own pages.\n"


@dataclass(frozen=True)
class Front:
    listener: socket.socket
    emulator_port: int
    cloudfront: Callable[[], Any]

    @contextmanager
    def serving(self) -> Iterator[None]:
        Thread(target=self._accept, daemon=True).start()
        try:
            yield
        finally:
            self.listener.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=[self.listener.accept()[0]], daemon=True).start()

    def _relay(self, viewer: socket.socket) -> None:
        """One request to a connection, so that only the first lines each way need reading."""
        with suppress(*BROKEN_OFF), viewer, viewer.makefile("rb") as asked:
            method, target, _ = asked.readline().decode("latin-1").split()
            headers = parse_headers(asked)
            if not _may_pass(target, headers):
                return viewer.sendall(NOT_OURS)
            try:
                target = self._address_to_stack(target, headers)
            except LookupError:
                return viewer.sendall(NOT_YET)
            with (
                socket.create_connection((LOOPBACK, self.emulator_port)) as emulator,
                emulator.makefile("rb") as answered,
            ):
                emulator.sendall(_head(f"{method} {target} HTTP/1.1", headers))
                Thread(target=_pump, args=[asked, emulator], daemon=True).start()
                try:
                    viewer.sendall(_head_for_viewer(answered))
                    _pump(answered, viewer)
                finally:
                    viewer.shutdown(socket.SHUT_RDWR)

    def _address_to_stack(self, target: str, headers: HTTPMessage) -> str:
        """Changes the headers, and gives the path to ask the emulator for."""
        host = self._distribution["DomainName"]
        changed = {"Host": host, "X-Forwarded-Proto": "https", "Connection": "close"}
        changed[FROM_FRONT] = "1"
        if _is_from_site(headers):
            changed["Origin"] = f"https://{host}"
        if cookies := headers["Cookie"]:
            changed["Cookie"] = cookies.replace(PLAIN_COOKIE, SECURE_COOKIE)
        if "Upgrade" in headers and (origin := self._origin_for(urlsplit(target).path)):
            # A socket goes straight to its gateway, with what CloudFront would have added.
            target = origin["OriginPath"] + target
            added = origin["CustomHeaders"]["Items"]
            changed |= {each["HeaderName"]: each["HeaderValue"] for each in added}
            changed |= {VIEWER_HOST: host, VIEWER_IP: LOOPBACK}
            changed |= {"Host": LOOPBACK, "Connection": "Upgrade"}
        for name, value in changed.items():
            del headers[name]
            headers[name] = value
        return target

    def _origin_for(self, path: str) -> dict[str, Any] | None:
        config = self._distribution["DistributionConfig"]
        origins = {each["Id"]: each for each in config["Origins"]["Items"]}
        behaviours = config["CacheBehaviors"]["Items"]
        found = (
            origins[each["TargetOriginId"]] for each in behaviours if each["PathPattern"] == path
        )
        return next(found, None)

    @cached_property
    def _distribution(self) -> dict[str, Any]:
        cloudfront = self.cloudfront()
        listed = cloudfront.list_distributions()["DistributionList"]["Items"][0]
        return dict(cloudfront.get_distribution(Id=listed["Id"])["Distribution"])


def _may_pass(target: str, headers: HTTPMessage) -> bool:
    """The emulator answers its own routes under any host. The stack's refuse strangers."""
    to_stack = target.startswith("/api/") or target.partition("?")[0] == handshake.PATH
    from_stranger = "Origin" in headers and not _is_from_site(headers)
    return is_own(headers.get("Host", "")) and (to_stack or not from_stranger)


def _is_from_site(headers: HTTPMessage) -> bool:
    return headers["Origin"] == f"http://{headers['Host']}"


def _head_for_viewer(answer: BufferedIOBase) -> bytes:
    status, headers = answer.readline().decode("latin-1").rstrip("\r\n"), parse_headers(answer)
    cookies = headers.get_all("Set-Cookie", [])
    del headers["Set-Cookie"]
    for cookie in cookies:
        headers["Set-Cookie"] = cookie.replace(SECURE_COOKIE, PLAIN_COOKIE).replace("; Secure", "")
    return _head(status, headers)


def _head(first_line: str, headers: HTTPMessage) -> bytes:
    lines = [first_line, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    return "\r\n".join(lines).encode("latin-1")


def _pump(source: BufferedIOBase, sink: socket.socket) -> None:
    with suppress(OSError, ValueError):
        while chunk := source.read1():
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)
