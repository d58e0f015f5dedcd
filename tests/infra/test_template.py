"""What cfn-lint cannot know: that the template agrees with the code, the docs and AWS's quotas."""

import json
import re

import pytest
import yaml

from dicehall.accounts import handshake
from dicehall.api import openapi
from dicehall.services.policy import Policy
from dicehall.web.headers import SECURITY_HEADERS, STRICT_TRANSPORT_SECURITY
from infra.deploy.options import PARAMETERS, flag
from infra.deploy.stack import template_for
from infra.tools import ROOT
from tests.backends.aws.template import functions, resources, template
from tests.infra.edge import (
    ALL_BUT_HOST,
    DISTRIBUTION,
    added_headers,
    behaviour_for,
    code_of,
    properties,
)

BEHAVIOURS = [DISTRIBUTION["DefaultCacheBehavior"], *DISTRIBUTION["CacheBehaviors"]]
CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
PUBLIC = {
    "/api/v1/boards/rating",
    "/api/v1/boards/summary/{day}",
    "/api/v1/boards/{span}/{day}",
    "/api/v1/boards/{span}/{day}/spread",
    "/api/v1/daily/{day}/proof",
}
ALARMS = resources("AWS::CloudWatch::Alarm")


@pytest.mark.parametrize("behaviour", BEHAVIOURS, ids=lambda each: each.get("PathPattern", "*"))
def test_every_answer_has_the_embedded_servers_security_headers(behaviour):
    assert added_headers(behaviour) == SECURITY_HEADERS | {
        "Strict-Transport-Security": STRICT_TRANSPORT_SECURITY,
        "Vary": "Accept-Encoding",
    }


def test_only_public_routes_are_cached_and_by_all_of_their_query():
    assert set(openapi()["paths"]) > PUBLIC
    ids = dict.fromkeys(["id", "player", "invitation", "monday", "seat", "round"], "abc")
    for route, operations in openapi()["paths"].items():
        behaviour = behaviour_for(route.format(span="week", day="2027-03-01", **ids))
        assert behaviour["TargetOriginId"] == "api"
        if route not in PUBLIC:
            assert behaviour["CachePolicyId"] == CACHING_DISABLED, route
            assert {method.upper() for method in operations} <= set(behaviour["AllowedMethods"])
            continue
        policy = properties(behaviour["CachePolicyId"])["CachePolicyConfig"]
        assert (policy["MinTTL"], policy["DefaultTTL"]) == (0, 0), "It would override no-store."
        keyed = policy["ParametersInCacheKeyAndForwardedToOrigin"]["QueryStringsConfig"]
        query = {each["name"] for each in operations["get"]["parameters"] if each["in"] == "query"}
        assert query <= set(keyed["QueryStrings"])


def test_a_companys_boards_get_the_cookie_and_are_never_cached():
    for route in (each for each in openapi()["paths"] if "/boards/" in each):
        behaviour = behaviour_for(route.format(span="week", day="2027-03-01"), "example.com")
        assert behaviour["CachePolicyId"] == CACHING_DISABLED, route
        assert behaviour["OriginRequestPolicyId"] == ALL_BUT_HOST, route


def test_the_sockets_path_is_their_stage_and_reaches_it_whole():
    [api] = resources("AWS::Serverless::WebSocketApi").values()
    behaviour = behaviour_for(handshake.PATH)
    assert f"/{api['StageName']}" == behaviour["PathPattern"] == handshake.PATH
    assert behaviour["CachePolicyId"] == CACHING_DISABLED
    assert behaviour["OriginRequestPolicyId"] == ALL_BUT_HOST
    [origin] = (
        each for each in DISTRIBUTION["Origins"] if each["Id"] == behaviour["TargetOriginId"]
    )
    own_address = functions()["matches"]["Environment"]["Variables"]["DICEHALL_SOCKETS_URL"]["Sub"]
    assert own_address == f"https://{origin['DomainName']['Sub']}{handshake.PATH}"


def test_no_error_page_replaces_the_apis_refusals():
    for response in DISTRIBUTION["CustomErrorResponses"]:
        assert response == {"ErrorCode": response["ErrorCode"], "ErrorCachingMinTTL": 0}


@pytest.mark.parametrize("name", ["Table", "SigningKey", "HashSecret"])
def test_what_cannot_be_made_again_outlives_the_stack(name):
    resource = template()["Resources"][name]
    assert resource["DeletionPolicy"] == "RetainExceptOnCreate"
    assert resource["UpdateReplacePolicy"] == "Retain"


def test_the_hash_secret_is_never_generated_anew():
    """CloudFormation makes a new value whenever this changes, and no account is found again."""
    recipe = resources("AWS::SecretsManager::Secret")["HashSecret"]["GenerateSecretString"]
    assert recipe == {"PasswordLength": 64, "ExcludePunctuation": True}


def test_the_mail_caps_start_as_on_the_embedded_server():
    assert PARAMETERS["DailyTurnMailCap"]["Default"] == Policy().daily_turn_mail_cap
    assert PARAMETERS["DailyMailCap"]["Default"] == Policy().daily_mail_cap


def test_the_longest_parameters_fit_the_quotas():
    longest_list = "x" * template()["Parameters"]["SiteFiles"]["MaxLength"]
    for function in resources("AWS::CloudFront::Function").values():
        assert len(code_of(function, longest_list)) < 10_000
        name = function["Name"]["Sub"].replace("${AWS::StackName}", "x" * 32)
        assert len(name.replace("${AWS::Region}", "ap-southeast-7")) <= 64

    shared = template()["Globals"]["Function"]["Environment"]["Variables"]
    longest_arn = 130
    longest = {name: rules.get("MaxLength", longest_arn) for name, rules in PARAMETERS.items()}
    longest |= {name: 9 for name, rules in PARAMETERS.items() if rules["Type"] == "Number"}
    longest["AWS::StackName"] = 32  # The deploy allows no more, and nine digits in a number.
    longest["Table"] = 32 + len("-Table-") + 13
    longest_url = len("https://") + 253

    def size(value):
        if "OriginSecret" in value.get("Sub", ""):
            return properties({"Ref": "OriginSecret"})["GenerateSecretString"]["PasswordLength"]
        return longest_url if "If" in value else longest.get(value.get("Ref"), longest_arn)

    for function in functions().values():
        variables = shared | function.get("Environment", {}).get("Variables", {})
        assert sum(len(name) + size(value) for name, value in variables.items()) < 4096


def test_the_budget_is_sent_only_when_one_is_set():
    def sent(dollars):
        text = template_for({"MonthlyBudget": dollars})
        return set(yaml.load(text, yaml.BaseLoader)["Resources"])

    assert sent("20") == set(template()["Resources"])
    assert sent("20") - sent("0") == {"Budget"}


def test_every_alarm_is_mailed_and_on_the_dashboard():
    [dashboard] = resources("AWS::CloudWatch::Dashboard").values()
    overview = json.loads(dashboard["DashboardBody"]["Sub"])["widgets"][0]
    assert set(overview["properties"]["alarms"]) == {f"${{{name}.Arn}}" for name in ALARMS}
    assert all(alarm["AlarmActions"] == [{"Ref": "Alarms"}] for alarm in ALARMS.values())


def test_the_manual_covers_every_alarm_and_option():
    documented = set(
        re.findall(r"^\| `([\w-]+)", (ROOT / "docs/guide/deploying.md").read_text(), re.M)
    )
    assert {*ALARMS, *map(flag, PARAMETERS)} <= documented
