"""API Gateway's WebSocket API and its management API. moto's would invent any connection."""

from base64 import urlsafe_b64encode
from secrets import token_bytes
from urllib.parse import parse_qsl, unquote, urlsplit
from uuid import uuid4

from tests.backends.aws.template import resources, template
from tests.support.sockets import Refused

SERVICE = "apigatewaymanagementapi"
LARGEST_MESSAGE = 128 * 1024
[API] = resources("AWS::Serverless::WebSocketApi").values()


def management_parameters(method, url, data):
    stage, _, connection = urlsplit(url).path.lstrip("/").partition("/@connections/")
    place = {"Api": urlsplit(url).hostname.partition(".")[0], "Stage": stage, "Method": method}
    return place | {"ConnectionId": unquote(connection), "Data": (data or b"").decode()}


class SocketGateway:
    """`invoke(function, event)` runs a function."""

    def __init__(self, invoke=None):
        self.invoke = invoke
        self.open = {}

    def connect(self, address, headers):
        path, _, query = address.partition("?")
        if path != f"/{API['StageName']}":
            raise Refused(403)
        socket = GatewaySocket(self)
        # Over HTTP/1.1 the names keep whatever case they came in.
        event = {"headers": {name.title(): value for name, value in headers.items()}}
        if query:
            event["queryStringParameters"] = dict(parse_qsl(query, keep_blank_values=True))
        if (status := socket.run("$connect", "CONNECT", event)["statusCode"]) != 200:
            raise Refused(status)
        self.open[socket.id] = socket
        return socket

    def manage(self, parameters):
        """Gives the status and the body of the answer."""
        if parameters["Stage"] != API["StageName"]:
            return 403, {"__type": "ForbiddenException"}
        if not (socket := self.open.get(parameters["ConnectionId"])):
            return 410, {"__type": "GoneException"}
        if parameters["Method"] == "DELETE":
            socket.vanish()
            return 204, {}
        if len(parameters["Data"].encode()) > LARGEST_MESSAGE:
            return 413, {"__type": "PayloadTooLargeException"}
        socket.inbox.append(parameters["Data"])
        return 200, {}


class GatewaySocket:
    def __init__(self, gateway):
        self.id = urlsafe_b64encode(token_bytes(11)).decode()
        self.inbox = []
        self._gateway = gateway

    def send(self, frame):
        if isinstance(frame, bytes):
            self.close()
        elif self.is_open():
            self.run("$default", "MESSAGE", {"body": frame})

    def frames(self):
        frames, self.inbox = self.inbox, []
        return frames

    def is_open(self):
        return self.id in self._gateway.open

    def close(self):
        if self.is_open():
            self.vanish()
            self.run("$disconnect", "DISCONNECT", {})

    def vanish(self):
        """Closes without `$disconnect`, which is only best effort."""
        del self._gateway.open[self.id]

    def run(self, route, kind, event):
        resource = API["Routes"][route]["FunctionArn"]["GetAtt"].removesuffix(".Arn")
        function = template()["Resources"][resource]["Properties"]["Handler"].split(".")[1]
        context = {"routeKey": route, "eventType": kind, "connectionId": self.id}
        context |= {"requestId": str(uuid4()), "stage": API["StageName"]}
        return self._gateway.invoke(function, event | {"requestContext": context})
