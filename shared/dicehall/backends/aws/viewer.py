"""Reads the headers that CloudFront adds to a request, on its way to either API."""

from collections.abc import Mapping
from hmac import compare_digest

from dicehall.core.errors import Refusal

ORIGIN_SECRET = "x-dicehall-origin-secret"
VIEWER_IP = "x-dicehall-viewer-ip"
VIEWER_HOST = "x-dicehall-viewer-host"


def viewer_of(headers: Mapping[str, str], secret: bytes) -> tuple[str, str]:
    """The host that CloudFront was asked for, and by which IP address. Refuses any other way in."""
    if not compare_digest(headers.get(ORIGIN_SECRET, "").encode(errors="replace"), secret):
        raise Refusal("cross_origin", "Use the site's own address, not its API Gateway's.")
    return headers.get(VIEWER_HOST, ""), headers.get(VIEWER_IP, "")
