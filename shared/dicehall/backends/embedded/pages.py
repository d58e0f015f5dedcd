"""Serves the built client, mapping paths to files as CloudFront does."""

import gzip
import re
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from mimetypes import MimeTypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

CLIENT = Path(__file__).parents[2] / "client"
NOT_FOUND = "/404.html"
IMMUTABLE = "public, max-age=31536000, immutable"
CACHING_BY_FOLDER = {
    "assets": IMMUTABLE,
    "icons": "public, max-age=86400",  # Else a browser fetches its icon four times for one page.
}

# No segment starts with a dot, so no path climbs out of the folder.
_SAFE_PATH = re.compile(r"(/[\w-][\w.-]{0,100}){1,5}", re.ASCII)
_PRECOMPRESSED = {"br": ".br", "gzip": ".gz"}
_TYPES = MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}


@dataclass(frozen=True)
class Pages:
    folder: Path = CLIENT

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._answer(Request(scope))(scope, receive, send)

    def _answer(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            return PlainTextResponse("Pages can only be read.", 405, {"Allow": "GET, HEAD"})
        name = file_for(request.scope["path"])
        exists = _SAFE_PATH.fullmatch(name) and (self.folder / name[1:]).is_file()
        return self._file(request, name if exists else NOT_FOUND)

    def _file(self, request: Request, name: str) -> Response:
        status = 404 if name == NOT_FOUND else 200
        path = self.folder / name[1:]
        media_type = media_type_of(path)
        body, encoding = _content(path, request)
        caching = CACHING_BY_FOLDER.get(name.split("/")[1], "no-cache")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if caching != IMMUTABLE:  # Which no browser asks about again.
            headers["ETag"] = f'"{sha256(body).hexdigest()[:16]}"'
            if status == 200 and headers["ETag"] in request.headers.get("if-none-match", ""):
                return Response(status_code=304, headers=headers)
        if encoding:
            headers["Content-Encoding"] = encoding
        return Response(body, status, headers, media_type)


def file_for(path: str) -> str:
    path = path.rstrip("/")
    if path.startswith(("/m/", "/c/")):  # Each match, and each club's invitation, is one page.
        return f"{path[:2]}.html"
    return path if "." in path.rpartition("/")[2] else f"{path or '/index'}.html"


def media_type_of(path: Path) -> str:
    return _TYPES.get(path.suffix, "application/octet-stream")


def with_absolute_cards(page: bytes, origin: str) -> bytes:
    """Chat apps fetch a preview picture only from a whole URL."""
    return page.replace(b'content="/cards/', f'content="{escape(origin)}/cards/'.encode())


def _content(path: Path, request: Request) -> tuple[bytes, str | None]:
    accepted = _accepted_encodings(request.headers.get("accept-encoding", ""))
    for encoding, suffix in _PRECOMPRESSED.items():
        packed = path.with_name(path.name + suffix)
        if encoding in accepted and path.suffix != ".html" and packed.is_file():
            return packed.read_bytes(), encoding
    body = path.read_bytes()
    if path.suffix == ".html":
        origin = f"{request.scope['scheme']}://{request.headers.get('host', '')}"
        body = with_absolute_cards(body, origin)
    if "gzip" in accepted and path.suffix not in (".jpg", ".png", ".webp"):
        return gzip.compress(body, mtime=0), "gzip"
    return body, None


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.replace(" ", "").partition(";q=") for offer in header.lower().split(","))
    return {name for name, stated, quality in offers if not stated or quality.strip("0.")}
