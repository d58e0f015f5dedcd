"""What a copy of the template needs, to run on the emulator."""

import json
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from dicehall.core.errors import OperatorError
from infra.template import parse_template

GATEWAY = r"\.execute-api\.\$\{AWS::Region\}\.\$\{AWS::URLSuffix\}"


@dataclass(frozen=True)
class Target:
    endpoint: str
    """The emulator's address."""
    site: str
    python_version: str
    architecture: str


def rewritten(text: str, target: Target) -> str:
    for rewrite in _for_this_machine, _at_local_addresses:
        text = rewrite(text, target)
    return _with_looser_grants(_with_routes(_without_metric_math(text)))


def _for_this_machine(text: str, target: Target) -> str:
    """Functions run on the emulator's own Python, so the bundle must be built for that."""
    text = _replace("runtime", r"(?<=Runtime: python)[\d.]+", target.python_version, text)
    return _replace("architecture", r"(?<=Architectures: \[)\w+", target.architecture, text)


def _at_local_addresses(text: str, target: Target) -> str:
    """The emulator serves each API under a path of its one port, without TLS."""
    endpoint = urlsplit(target.endpoint)
    plain = {"OriginProtocolPolicy": "http-only", "HTTPPort": endpoint.port}
    for api, stage in ("Api", "/$default"), ("SocketApi", ""):
        host, path = rf"\$\{{{api}\}}{GATEWAY}", f"/_aws/execute-api/${{{api}}}{stage}"
        text = _replace(f"address of {api}", f"https://{host}", target.endpoint + path, text)
        text = _replace(
            f"origin for {api}",
            rf"( +)DomainName: !Sub {host}\n +CustomOriginConfig: .*",
            rf"\1DomainName: {endpoint.hostname}\n\1OriginPath: !Sub {path}\n"
            rf"\1CustomOriginConfig: {json.dumps(plain)}",
            text,
        )
    return _replace("site's address", r"https://\$\{Distribution\.DomainName\}", target.site, text)


def _without_metric_math(text: str) -> str:
    """The emulator cannot make such an alarm."""
    resources = parse_template(text)["Resources"]
    alarms = [name for name, each in resources.items() if "Metrics" in each.get("Properties", {})]
    if not alarms:
        raise _nothing_to_rewrite("alarm with metric math")
    for name in alarms:
        text = _replace(name, rf"(?m)^  {name}:\n(    .*\n)+", "", text)
        text = _replace(f"{name} on the dashboard", rf'"\$\{{{name}\.Arn\}}",', "", text)
    return text


def _with_routes(text: str) -> str:
    """The emulator reads no route from the OpenAPI body that SAM makes of the functions' events."""
    added: dict[str, object] = {}
    for function, resource in parse_template(text)["Resources"].items():
        for name, event in resource.get("Properties", {}).get("Events", {}).items():
            if event["Type"] != "HttpApi":
                continue
            given = event["Properties"]
            added[f"{function}Integration"] = {
                "Type": "AWS::ApiGatewayV2::Integration",
                "Properties": {
                    "ApiId": given["ApiId"],
                    "IntegrationType": "AWS_PROXY",
                    "IntegrationUri": {"Fn::GetAtt": [function, "Arn"]},
                    "PayloadFormatVersion": "2.0",
                },
            }
            key = f"{given['Method']} {given['Path']}" if "Path" in given else "$default"
            added[f"{function}{name}Route"] = {
                "Type": "AWS::ApiGatewayV2::Route",
                "Properties": {
                    "ApiId": given["ApiId"],
                    "RouteKey": key,
                    "Target": {"Fn::Sub": f"integrations/${{{function}Integration}}"},
                },
            }
    if not added:
        raise _nothing_to_rewrite("HttpApi event")
    lines = "".join(f"  {name}: {json.dumps(resource)}\n" for name, resource in added.items())
    return _replace("resources", r"(?m)(?<=^Resources:\n)", lines, text)


def _with_looser_grants(text: str) -> str:
    """The emulator's `Ref` of a secret is its name, and it knows no resource or key of SES's."""
    text = _replace(
        "grant of the secret", "(?<=Resource: )!Ref HashSecret", "!GetAtt HashSecret.Id", text
    )
    return _replace(
        "grant of ses:SendEmail",
        r'(Action: \["ses:SendEmail"\]\n +Resource:)\n(?: +- .*\n)+ +Condition:\n.*',
        r'\1 "*"',
        text,
    )


def _replace(what: str, pattern: str, replacement: str, text: str) -> str:
    text, found = re.subn(pattern, replacement, text)
    if not found:
        raise _nothing_to_rewrite(what)
    return text


def _nothing_to_rewrite(what: str) -> OperatorError:
    return OperatorError(
        f"template.yaml has no {what} to rewrite. Update infra/emulator/rewrites.py."
    )
