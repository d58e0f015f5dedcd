"""Admits only what came through CloudFront, and restores what the viewer sent to it."""

from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from dicehall.backends.aws.viewer import ORIGIN_SECRET, viewer_of
from dicehall.core.errors import Refusal
from dicehall.web.problems import problem_response
from dicehall.web.routing import ARRIVED_AT


@dataclass(frozen=True)
class BehindCloudFront:
    app: ASGIApp
    secret: bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(raw=list(scope["headers"]))
        try:
            headers["host"], ip = viewer_of(headers, self.secret)
        except Refusal as refusal:
            return await problem_response(refusal)(scope, receive, send)
        del headers[ORIGIN_SECRET]
        viewer = {"scheme": "https", "client": (ip, 0), "headers": headers.raw}
        # From before any cold start.
        viewer[ARRIVED_AT] = scope["aws.event"]["requestContext"]["timeEpoch"] / 1000
        return await self.app({**scope, **viewer}, receive, send)
