"""What AWS needs of the template, and neither the emulator nor cfn-lint looks at."""

import json
import re
import subprocess
from fnmatch import fnmatchcase

import pytest

from infra.deploy.stack import install_sam
from infra.template import TEMPLATE
from tests.backends.aws.template import resources
from tests.infra.edge import DISTRIBUTION

EXPAND = """
import json, sys
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse
template = yaml_parse(sys.stdin.read())
template["Globals"]["Function"]["CodeUri"] = "s3://bucket/bundle.zip"
print(json.dumps(transform(template, {}, None)["Resources"]))
"""


def function_in(value):
    return re.search(r"(\w+Function)(?<!InvokeFunction)\b", json.dumps(value))[1]


def callers(made):
    """Each function that a route or a schedule calls, with the end of that caller's ARN."""
    for path, methods in made["Api"]["Properties"]["Body"]["paths"].items():
        for operation in methods.values():
            yield function_in(operation), f"$default/GET/{path.removeprefix('/')}"
    for name, resource in made.items():
        given = resource.get("Properties")
        if resource["Type"] == "AWS::ApiGatewayV2::Route":
            integration = made[given["Target"]["Fn::Join"][1][1]["Ref"]]
            yield function_in(integration), f"ws/{given['RouteKey']}"
        elif resource["Type"] == "AWS::Events::Rule":
            yield function_in(given["Targets"]), name


def allowed(permission):
    """The function, and the callers as a pattern."""
    [(how, source)] = permission["SourceArn"].items()
    text = source if isinstance(source, str) else source[0]
    pattern = text.partition("/")[2].replace("${__Stage__}", "*") if how == "Fn::Sub" else text
    return function_in(permission["FunctionName"]), pattern


@pytest.mark.prove
def test_once_sam_has_expanded_it_every_route_and_schedule_may_invoke_its_function():
    python = install_sam().with_name("python")
    made = json.loads(subprocess.check_output([python, "-c", EXPAND], input=TEMPLATE.read_bytes()))
    permissions = (each for each in made.values() if each["Type"] == "AWS::Lambda::Permission")
    grants = [allowed(each["Properties"]) for each in permissions]
    calls = list(callers(made))
    for function, caller in calls:
        assert any(its == function and fnmatchcase(caller, it) for its, it in grants), caller
    # The dispatcher's role lets it invoke the one that is left.
    assert set(resources("AWS::Serverless::Function")) - dict(calls).keys() == {"PushFunction"}


def test_nothing_travels_without_tls():
    for behaviour in DISTRIBUTION["DefaultCacheBehavior"], *DISTRIBUTION["CacheBehaviors"]:
        assert behaviour["ViewerProtocolPolicy"] in ("redirect-to-https", "https-only")
    gateways = [each for each in DISTRIBUTION["Origins"] if "S3OriginConfig" not in each]
    policies = {each["CustomOriginConfig"]["OriginProtocolPolicy"] for each in gateways}
    assert policies == {"https-only"}


def test_the_distribution_signs_its_reads_of_the_bucket_and_is_its_only_reader():
    [origin] = (each for each in DISTRIBUTION["Origins"] if "S3OriginConfig" in each)
    name = origin["OriginAccessControlId"]["GetAtt"].removesuffix(".Id")
    access = resources("AWS::CloudFront::OriginAccessControl")[name]["OriginAccessControlConfig"]
    assert access["SigningBehavior"] == "always"
    [policy] = resources("AWS::S3::BucketPolicy").values()
    [grant] = policy["PolicyDocument"]["Statement"]
    assert grant["Principal"] == {"Service": "cloudfront.amazonaws.com"}
    assert "s3:GetObject" in grant["Action"]
    source = grant["Condition"]["StringEquals"]["AWS:SourceArn"]["Sub"]
    assert source.endswith(":distribution/${Distribution}")


def test_the_table_can_go_back_to_a_point_in_time():
    recovery = resources("AWS::DynamoDB::Table")["Table"]["PointInTimeRecoverySpecification"]
    assert recovery["PointInTimeRecoveryEnabled"] is True


def test_an_alarms_formula_is_its_one_result_and_uses_exactly_its_metrics():
    alarms = [each for each in resources("AWS::CloudWatch::Alarm").values() if "Metrics" in each]
    assert alarms
    for alarm in alarms:
        [result] = (each for each in alarm["Metrics"] if each.get("ReturnData", True))
        used = set(re.findall(r"\b[a-z]\w*", json.dumps(result["Expression"])))
        assert used == {each["Id"] for each in alarm["Metrics"]} - {result["Id"]}
