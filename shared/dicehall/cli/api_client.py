"""Calls the API of a site that may be broken, hostile, or not Dicehall at all."""

import json
import ssl
from contextlib import suppress
from typing import Any

import httpx

TIMEOUT_SECONDS = 15
LARGEST_ANSWER = 16 * 1024


def call_api(site: str, path: str, method: str = "GET") -> tuple[int, dict[str, Any], str | None]:
    """Sends a request as the site's own page would. Raises httpx.HTTPError or InvalidURL.

    Gives the status, the fields of a body that is a small JSON object, and where any redirect led.
    """
    with httpx.stream(
        method,
        f"{site}/api/v1{path}",
        headers={b"Origin": site.encode(), b"Accept-Encoding": b"identity"},
        timeout=TIMEOUT_SECONDS,
        follow_redirects=True,
        verify=ssl.create_default_context(),  # The system's roots, which a company may add to.
    ) as response:
        body = next(response.iter_raw(LARGEST_ANSWER), b"")
    fields = None
    with suppress(ValueError, RecursionError):
        fields = json.loads(body)
    moved = str(response.url) if response.history else None
    return response.status_code, fields if isinstance(fields, dict) else {}, moved
