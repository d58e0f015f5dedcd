"""CloudFront as the template sets it up, with its functions run by Node. It caches nothing."""

import json
import subprocess
from contextlib import contextmanager
from fnmatch import fnmatchcase
from urllib.parse import unquote

import httpx

from tests.backends.aws.gateway import GatewayTransport
from tests.backends.aws.template import resources, template

[DISTRIBUTION] = (
    each["DistributionConfig"] for each in resources("AWS::CloudFront::Distribution").values()
)
ALL_BUT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac"
VIEWER_IP = "192.0.2.1"

_RUNNER = """
const { runInNewContext } = require("node:vm");
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { code, event } = JSON.parse(line);
  console.log(JSON.stringify(runInNewContext(`"use strict"; ${code}; handler(event)`, { event })));
});
"""


def properties(reference):
    """Those of the resource that a `!Ref` or a `!GetAtt` names."""
    [name] = reference.values()
    return template()["Resources"][name.partition(".")[0]]["Properties"]


def behaviour_for(path, email_domains=""):
    matching = (
        each for each in DISTRIBUTION["CacheBehaviors"] if fnmatchcase(path, each["PathPattern"])
    )
    behaviour = next(matching, DISTRIBUTION["DefaultCacheBehavior"])
    return {name: _chosen(value, email_domains) for name, value in behaviour.items()}


def _chosen(value, email_domains):
    match value:
        case {"If": [condition, then, otherwise]}:
            parameter, wanted = template()["Conditions"][condition]["Equals"]
            assert parameter == {"Ref": "EmailDomains"}
            return then if email_domains == wanted else otherwise
    return value


def added_headers(behaviour):
    policy = properties(behaviour["ResponseHeadersPolicyId"])["ResponseHeadersPolicyConfig"]
    security = policy["SecurityHeadersConfig"]
    seconds = security["StrictTransportSecurity"]["AccessControlMaxAgeSec"]
    return {
        "Content-Security-Policy": security["ContentSecurityPolicy"]["ContentSecurityPolicy"],
        "Referrer-Policy": security["ReferrerPolicy"]["ReferrerPolicy"],
        "Strict-Transport-Security": f"max-age={seconds}",
        **({"X-Content-Type-Options": "nosniff"} if "ContentTypeOptions" in security else {}),
        **{each["Header"]: each["Value"] for each in policy["CustomHeadersConfig"]["Items"]},
    }


def code_of(function, site_files):
    code = function["FunctionCode"]
    return code if isinstance(code, str) else code["Sub"].replace("${SiteFiles}", site_files)


@contextmanager
def open_node():
    """Gives `run(code, event)`."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", "-e", _RUNNER], **pipes) as node:

        def run(code, event):
            print(json.dumps({"code": code, "event": event}), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield run


class Edge(httpx.BaseTransport):
    """`origins` has a transport for each of the distribution's, by its id."""

    def __init__(self, node, site_files, origins, email_domains=""):
        self._node, self._site_files, self._origins = node, site_files, origins
        self._email_domains = email_domains

    def handle_request(self, request):
        path = request.url.raw_path.decode().partition("?")[0]
        behaviour = behaviour_for(path, self._email_domains)
        if request.method not in behaviour.get("AllowedMethods", ["GET", "HEAD"]):
            return httpx.Response(403)
        headers = {name: {"value": value} for name, value in request.headers.items()}
        asked = {"method": request.method, "uri": path, "headers": headers}
        changed = self._run(behaviour, "request", request=asked)
        headers = {name: each["value"] for name, each in changed["headers"].items()}
        headers, query = _forwarded(behaviour, headers, request.url.params)
        url = httpx.URL(f"https://origin.invalid{changed['uri']}", params=query)
        answer = self._origins[behaviour["TargetOriginId"]].handle_request(
            httpx.Request(request.method, url, headers=headers, content=request.read())
        )
        answer.headers.update(added_headers(behaviour))
        if answer.status_code < 400:
            response = {"statusCode": answer.status_code}
            response = self._run(behaviour, "response", request=asked, response=response)
            answer.status_code = response["statusCode"]
        return answer

    def _run(self, behaviour, phase, **event):
        kind = f"viewer-{phase}"
        event |= {"context": {"eventType": kind}, "viewer": {"ip": VIEWER_IP}}
        for each in behaviour["FunctionAssociations"]:
            if each["EventType"] == kind:
                return self._node(code_of(properties(each["FunctionARN"]), self._site_files), event)
        return event[phase]


def api_origin(functions, origin_headers):
    return GatewayTransport(
        lambda name, event: functions[name].invoke(event), lambda _: origin_headers
    )


def socket_origin(gateway, functions, origin_headers):
    """Its answer to a handshake carries the open socket, as the extension `socket`."""
    gateway.invoke = lambda name, event: functions[name].invoke(event)

    def shake_hands(request):
        address, headers = request.url.raw_path.decode(), dict(request.headers) | origin_headers
        return httpx.Response(101, extensions={"socket": gateway.connect(address, headers)})

    return httpx.MockTransport(shake_hands)


def whole_api(node, functions, stack, account):
    """The edge, with both APIs behind it."""
    api = api_origin(functions, stack.origin_headers())
    sockets = socket_origin(account.gateway, functions, stack.origin_headers("sockets"))
    return Edge(node, "", {"api": api, "sockets": sockets}, stack.values["EmailDomains"])


def bucket_origin(s3, bucket):
    def fetch(request):
        try:
            found = s3.get_object(Bucket=bucket, Key=unquote(request.url.path[1:]))
        except s3.exceptions.NoSuchKey:
            return httpx.Response(404)
        body = b"" if request.method == "HEAD" else found["Body"].read()
        headers = found["ResponseMetadata"]["HTTPHeaders"]
        return httpx.Response(200, headers=headers, stream=httpx.ByteStream(body))

    return httpx.MockTransport(fetch)


def _forwarded(behaviour, headers, query):
    policy = behaviour.get("OriginRequestPolicyId")
    if policy == ALL_BUT_HOST:
        return {name: value for name, value in headers.items() if name != "host"}, query
    if policy is None:
        return {}, {}
    forwarding = properties(policy)["OriginRequestPolicyConfig"]
    caching = properties(behaviour["CachePolicyId"])["CachePolicyConfig"]
    caching = caching["ParametersInCacheKeyAndForwardedToOrigin"]
    names = set(forwarding["HeadersConfig"]["Headers"])
    if any(each["CookiesConfig"]["CookieBehavior"] != "none" for each in (forwarding, caching)):
        names.add("cookie")
    keys = caching["QueryStringsConfig"]["QueryStrings"]
    return (
        {name: value for name, value in headers.items() if name in names},
        {key: value for key, value in query.items() if key in keys},
    )
