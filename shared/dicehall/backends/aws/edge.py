"""Admits only what came through CloudFront, and restores what the viewer sent to it."""

from dataclasses import dataclass
from hmac import compare_digest

from starlette.types import ASGIApp, Receive, Scope, Send

from dicehall.backends.aws.viewer import ORIGIN_SECRET, VIEWER_HOST, VIEWER_IP
from dicehall.core.errors import Refusal
from dicehall.web.problems import problem_response
from dicehall.web.routing import ARRIVED_AT


@dataclass(frozen=True)
class BehindCloudFront:
    app: ASGIApp
    secret: bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        if not compare_digest(headers.pop(ORIGIN_SECRET, b""), self.secret):
            refusal = Refusal("cross_origin", "Use the site's own address, not its API Gateway's.")
            return await problem_response(refusal)(scope, receive, send)
        headers[b"host"] = headers.pop(VIEWER_HOST, b"")
        ip = headers.pop(VIEWER_IP, b"").decode()
        viewer = {"scheme": "https", "client": (ip, 0), "headers": list(headers.items())}
        # From before any cold start.
        viewer[ARRIVED_AT] = scope["aws.event"]["requestContext"]["timeEpoch"] / 1000
        return await self.app({**scope, **viewer}, receive, send)
