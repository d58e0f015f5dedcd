"""The real SAM CLI, on the real template and bundle, as far as moto can follow it."""

import json
import time
from urllib.parse import parse_qsl

import boto3
import pytest
import yaml

from dicehall.core.errors import OperatorError
from infra import bundle
from infra.deploy import stack, steps
from tests.infra.account import new_site
from tests.infra.deploying import make_stack

pytestmark = pytest.mark.prove


@pytest.fixture(autouse=True)
def _sam_stays_here(account, monkeypatch, tmp_path):
    stack.install_sam()
    # Having just looked for a newer version of itself, it does not ask PyPI.
    (tmp_path / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    monkeypatch.setenv("__SAM_CLI_APP_DIR", str(tmp_path))
    account.reset()


def test_a_dry_run_needs_no_credentials_and_calls_nothing(account, monkeypatch, capfd):
    for name in "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_REGION", "AWS_DEFAULT_REGION":
        monkeypatch.delenv(name)
    steps.main(["--dry-run"])
    assert "is a valid SAM Template" in capfd.readouterr().out
    assert not account.requests


def test_sam_uploads_the_bundle_whole_and_passes_awkward_values_on(account):
    parameters = {
        "MailFrom": "codes@dice.example",
        "AlarmEmail": "keeper@dice.example",
        "Contact": '"Ada" at l\'école, Key=Value 🎲',
        "ForbiddenNicknames": "",
        "SiteFiles": "/index.html,/404.html",
    }
    bucket = new_site()["Bucket"]
    tags = [{"Key": "ManagedStackSource", "Value": "AwsSamCli"}]
    make_stack("aws-sam-cli-managed-default", {}, {"SourceBucket": bucket}, Tags=tags)
    steps.build_bundle()
    account.refusals["CreateChangeSet"] = "AccessDenied"  # moto could not make these resources.
    with pytest.raises(OperatorError, match="Could not deploy the stack"):
        stack.deploy("dicehall", "us-east-1", parameters)

    [body] = (body for *_, body in account.requests if b"Action=CreateChangeSet" in body)
    form = dict(parse_qsl(body.decode(), keep_blank_values=True))
    names = {key.removesuffix("Key"): form[key] for key in form if key.endswith("ParameterKey")}
    assert {name: form[f"{key}Value"] for key, name in names.items()} == parameters
    assert form["Capabilities.member.1"] == "CAPABILITY_IAM"

    def uploaded(url):
        key = url.partition(f"{bucket}/")[2]
        return boto3.client("s3").get_object(Bucket=bucket, Key=key)["Body"].read()

    sent = yaml.safe_load(uploaded(form["TemplateURL"]))
    [code] = {
        each["Properties"]["CodeUri"]
        for each in sent["Resources"].values()
        if each["Type"] == "AWS::Serverless::Function"
    }
    assert uploaded(code) == bundle.ARCHIVE.read_bytes()
