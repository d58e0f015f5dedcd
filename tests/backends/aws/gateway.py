"""CloudFront and API Gateway, reduced to what they do to a request on its way to a function."""

import time
from base64 import b64decode, b64encode
from urllib.parse import unquote
from uuid import uuid4

import httpx

from tests.backends.aws.template import route_for

GATEWAY_HOST = "abc123.execute-api.us-east-1.amazonaws.com"
CLOUDFRONT_IP = "198.51.100.7"


class GatewayTransport(httpx.BaseTransport):
    """`invoke(function, event)` runs a function. `added` are the headers that CloudFront sets."""

    def __init__(self, invoke, added, clock=time.time):
        self._invoke = invoke
        self._added = added
        self._clock = clock

    def handle_request(self, request):
        path = request.url.raw_path.decode().partition("?")[0]
        route, function = route_for(request.method, path)
        answer = self._invoke(function, self._event(request, route, path))
        headers = [*answer.get("headers", {}).items()]
        headers += [("set-cookie", cookie) for cookie in answer.get("cookies", ())]
        body = b64decode(answer["body"]) if answer["isBase64Encoded"] else answer["body"].encode()
        return httpx.Response(answer["statusCode"], headers=headers, content=body)

    def _event(self, request, route, path):
        headers = dict(request.headers.items()) | {"host": GATEWAY_HOST} | self._added(request)
        headers |= {"x-forwarded-port": "443", "x-forwarded-proto": "https"}
        event = {
            "version": "2.0",
            "routeKey": route,
            "rawPath": path,
            "rawQueryString": request.url.query.decode(),
            "headers": headers,
            "requestContext": {
                "domainName": GATEWAY_HOST,
                "http": {
                    "method": request.method,
                    "path": unquote(path),
                    "sourceIp": CLOUDFRONT_IP,
                },
                "requestId": str(uuid4()),
                "routeKey": route,
                "stage": "$default",
                "timeEpoch": round(self._clock() * 1000),
            },
            "isBase64Encoded": False,
        }
        if cookies := headers.pop("cookie", None):
            event["cookies"] = cookies.split("; ")
        if body := request.read():
            event |= _body(body)
        return event


def _body(raw):
    try:
        return {"body": raw.decode()}
    except UnicodeDecodeError:
        return {"body": b64encode(raw).decode(), "isBase64Encoded": True}
