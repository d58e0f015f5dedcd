"""The copy of the template that the emulator is given."""

import json
import re

import pytest

from dicehall.core.errors import OperatorError
from infra.emulator.rewrites import Target, rewritten
from infra.template import TEMPLATE, parse_template, read_template

TARGET = Target("http://127.0.0.1:4566", "http://127.0.0.1:8000", "3.11", "x86_64")
TEXT = TEMPLATE.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def copy():
    return parse_template(rewritten(TEXT, TARGET))


def test_no_address_of_aws_is_left(copy):
    assert not re.search(r"URLSuffix|amazonaws\.com/|\{Distribution\.DomainName", json.dumps(copy))
    assert copy["Outputs"]["Url"]["Value"]["If"][2] == {"Sub": TARGET.site}
    _, *gateways = copy["Resources"]["Distribution"]["Properties"]["DistributionConfig"]["Origins"]
    places = [(each["DomainName"], each["CustomOriginConfig"]["HTTPPort"]) for each in gateways]
    assert places == [("127.0.0.1", 4566)] * 2


def test_the_bundle_is_for_this_machine(copy):
    function = copy["Globals"]["Function"]
    assert (function["Runtime"], function["Architectures"]) == ("python3.11", ["x86_64"])


def test_each_event_is_a_route_to_its_function(copy):
    resources, routes = copy["Resources"], {}
    for each in resources.values():
        if each["Type"] == "AWS::ApiGatewayV2::Route":
            [name] = re.findall(r"\$\{(\w+)", each["Properties"]["Target"]["Fn::Sub"])
            function, _ = resources[name]["Properties"]["IntegrationUri"]["Fn::GetAtt"]
            routes[each["Properties"]["RouteKey"]] = function
    assert len(routes) == len(re.findall(r"Type: HttpApi", TEXT))
    assert routes["$default"] == "AuthFunction"
    assert routes["ANY /api/v1/me/blocks/{player}"] == "MatchesFunction"


def test_only_the_alarms_with_metric_math_are_dropped(copy):
    dropped = read_template()["Resources"].keys() - copy["Resources"].keys()
    assert dropped == {"ApiBusyAlarm", "MailCapAlarm"}
    dashboard = json.dumps(
        json.loads(copy["Resources"]["Dashboard"]["Properties"]["DashboardBody"]["Sub"])
    )
    assert not any(name in dashboard for name in dropped)


def test_only_the_grants_of_mail_are_widened(copy):
    def open_to_all(template):
        return {
            action
            for resource in template["Resources"].values()
            for policy in resource["Properties"].get("Policies", ())
            for statement in policy["Statement"]
            if statement["Resource"] == "*"
            for action in statement["Action"]
        }

    assert open_to_all(copy) - open_to_all(read_template()) == {"ses:SendEmail"}


@pytest.mark.parametrize(
    ("was", "becomes", "missed"),
    [
        ("Runtime: python3.13", "Runtime: provided.al2023", "runtime"),
        ("Architectures: [arm64]", "", "architecture"),
        ("https://${Api}.execute-api", "https://${Api}.other", "address of Api"),
        ("https://${SocketApi}.execute-api", "wss://${SocketApi}.other", "address of SocketApi"),
        ("DomainName: !Sub ${Api}", "DomainName: !Sub ${Other}", "origin for Api"),
        ("DomainName: !Sub ${SocketApi}", "DomainName: !Sub ${Other}", "origin for SocketApi"),
        ("${Distribution.DomainName}", "${Other.DomainName}", "site's address"),
        ("      Metrics:", "      Other:", "alarm with metric math"),
        ('"${MailCapAlarm.Arn}",', "", "MailCapAlarm on the dashboard"),
        ("Type: HttpApi", "Type: Api", "HttpApi event"),
        ("Resource: !Ref HashSecret", "Resource: [!Ref HashSecret]", "grant of the secret"),
        ('["ses:SendEmail"]', '["ses:SendRawEmail"]', "grant of ses:SendEmail"),
    ],
)
def test_a_rewrite_that_finds_nothing_says_so_in_one_line(was, becomes, missed):
    with pytest.raises(OperatorError, match=rf"^template\.yaml has no {missed} to rewrite\. .*$"):
        rewritten(TEXT.replace(was, becomes), TARGET)
