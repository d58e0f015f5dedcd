"""Serves the built client, mapping paths to files as CloudFront does."""

import gzip
import os
from html import escape
from mimetypes import MimeTypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from dicehall.web.guard import own_origin

CLIENT = Path(__file__).parents[2] / "client"
NOT_FOUND = "404.html"
IMMUTABLE = "public, max-age=31536000, immutable"
CACHING_BY_FOLDER = {
    "assets": IMMUTABLE,
    "avatars": "public, max-age=86400",  # Else each board asks again about every face on it.
    "icons": "public, max-age=86400",  # Else a browser fetches its icon four times for one page.
}

_PRECOMPRESSED = {"br": ".br", "gzip": ".gz"}
_TYPES = MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}


class Pages(StaticFiles):
    """Serves the client's files. Starlette keeps paths inside the folder, and judges ETags."""

    def get_path(self, scope: Scope) -> str:
        return file_for(scope["path"]).removeprefix("/")

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            return await super().get_response(path, scope)
        except HTTPException as refusal:
            if refusal.status_code == 405:
                return PlainTextResponse("Pages can only be read.", 405, {"Allow": "GET, HEAD"})
            return await super().get_response(NOT_FOUND, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """Adds what Starlette lacks: caching by folder, compressed copies and whole URLs."""
        path = Path(full_path)
        status = 404 if path.name == NOT_FOUND else status_code
        caching = CACHING_BY_FOLDER.get(path.parent.name, "no-cache")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if caching != IMMUTABLE:  # Which no browser asks about again.
            plain = super().file_response(path, stat_result, scope)
            headers["ETag"] = plain.headers["etag"]
            if status == 200 and plain.status_code == 304:
                return Response(status_code=304, headers=headers)
        body, encoding = _content(path, Request(scope))
        if encoding:
            headers["Content-Encoding"] = encoding
        return Response(body, status, headers, media_type_of(path))


def file_for(path: str) -> str:
    path = path.rstrip("/")
    if path.startswith(("/m/", "/c/", "/p/")):  # One page each for matches, clubs and parties.
        return f"{path[:2]}.html"
    return path if "." in path.rpartition("/")[2] else f"{path or '/index'}.html"


def media_type_of(path: Path) -> str:
    return _TYPES.get(path.suffix, "application/octet-stream")


def with_absolute_cards(page: bytes, origin: str) -> bytes:
    """Gives a page's preview pictures whole URLs, without which chat apps do not fetch them."""
    return page.replace(b'content="/cards/', f'content="{escape(origin)}/cards/'.encode())


def _content(path: Path, request: Request) -> tuple[bytes, str | None]:
    accepted = _accepted_encodings(request.headers.get("accept-encoding", ""))
    for encoding, suffix in _PRECOMPRESSED.items():
        packed = path.with_name(path.name + suffix)
        if encoding in accepted and path.suffix != ".html" and packed.is_file():
            return packed.read_bytes(), encoding
    body = path.read_bytes()
    if path.suffix == ".html":
        body = with_absolute_cards(body, own_origin(request.scope))
    if "gzip" in accepted and path.suffix not in (".jpg", ".png", ".webp"):
        return gzip.compress(body, mtime=0), "gzip"
    return body, None


def _accepted_encodings(header: str) -> set[str]:
    offers = (offer.replace(" ", "").partition(";q=") for offer in header.lower().split(","))
    return {name for name, stated, quality in offers if not stated or quality.strip("0.")}
