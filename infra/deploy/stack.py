"""The CloudFormation stack: reading it, and deploying it with the SAM CLI."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from boto3 import Session
from botocore.exceptions import ClientError

from dicehall.core.errors import OperatorError
from infra.bundle import ARCHIVE, FUNCTION
from infra.deploy.options import Parameters
from infra.template import TEMPLATE
from infra.tools import BUILD, pinned_environment, run

UNVERIFIED = "account must be verified"
"""From CloudFront's refusal of a new account."""


@dataclass(frozen=True)
class Stack:
    """Both are empty before the first deploy."""

    parameters: Parameters = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)


def read_stack(session: Session, name: str) -> Stack:
    try:
        stack = session.client("cloudformation").describe_stacks(StackName=name)["Stacks"][0]
    except ClientError as error:
        if "does not exist" in str(error):
            return Stack()
        raise
    status = stack["StackStatus"]
    if status == "REVIEW_IN_PROGRESS":  # A first deploy that stopped before it made anything.
        return Stack()
    if status.endswith("_IN_PROGRESS"):
        raise OperatorError(
            f"The stack {name} is busy ({status}). Deploy again when it has finished."
        )
    if status in ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED"):
        refuse_if_unverified(session, name)
        raise OperatorError(
            f"The first deploy of {name} failed. Delete that stack, then deploy again."
        )
    if status.endswith("_FAILED"):
        raise OperatorError(
            f"The stack {name} is stuck ({status}). See the CloudFormation console."
        )
    parameters = {
        each["ParameterKey"]: each["ParameterValue"] for each in stack.get("Parameters", ())
    }
    if "SiteFiles" not in parameters:
        raise OperatorError(
            f"The stack {name} is not a Dicehall. Choose another name with --stack."
        )
    outputs = {each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", ())}
    return Stack(parameters, outputs)


def refuse_if_unverified(session: Session, name: str) -> None:
    """For a first deploy that failed. Only the stack's events tell that another would fail too."""
    listing = session.client("cloudformation").get_paginator("describe_stack_events")
    with suppress(ClientError):  # There may be no stack, or no permission to read its events.
        events = (each for page in listing.paginate(StackName=name) for each in page["StackEvents"])
        if any(UNVERIFIED in each.get("ResourceStatusReason", "") for each in events):
            raise OperatorError(
                "CloudFront refuses this AWS account until AWS Support has verified it. Open an "
                'account case that quotes "Your account must be verified before you can add new '
                f'CloudFront resources". Once it is verified, delete the stack {name} and deploy.'
            )


def validate(region: str, parameters: Parameters) -> None:
    """The budget is the one resource that depends on the region."""
    region = region if _has_budget(parameters) else "us-east-1"
    _sam("validate the template", "validate", "--lint", "--region", region, "-t", str(TEMPLATE))


def deploy(name: str, region: str, parameters: Parameters, kept: Parameters | None = None) -> None:
    """Those `kept` are not sent, since DescribeStacks may have turned their accents into `?`."""
    # From a file, since SAM's command line splits values at spaces.
    overrides = BUILD / f"{name}-{region}-parameters.yaml"
    overrides.write_text(json.dumps(parameters, ensure_ascii=False), encoding="utf-8")
    template = BUILD / f"{name}-{region}-template.yaml"
    template.write_text(template_for((kept or {}) | parameters), encoding="utf-8")
    _sam(
        "deploy the stack",
        *("deploy", "--stack-name", name, "--region", region, "-t", str(template)),
        *("--resolve-s3", "--s3-prefix", name, "--capabilities", "CAPABILITY_IAM"),
        *("--no-confirm-changeset", "--no-fail-on-empty-changeset", "--no-progressbar"),
        *("--parameter-overrides", f"file://{overrides}"),
    )


def template_for(parameters: Parameters) -> str:
    """Some regions do not know the budget's type, so it is sent only when it is wanted."""
    text = TEMPLATE.read_text(encoding="utf-8")
    text = text.replace(FUNCTION["CodeUri"], json.dumps(str(ARCHIVE), ensure_ascii=False))
    return text if _has_budget(parameters) else re.sub(r"(?m)^  Budget:\n(    .*\n)+", "", text)


def _has_budget(parameters: Parameters) -> bool:
    return parameters.get("MonthlyBudget", "0") != "0"


def install_sam() -> Path:
    return pinned_environment("the SAM CLI", "sam") / "bin/sam"


def _sam(what: str, *arguments: str) -> None:
    quiet = {"SAM_CLI_TELEMETRY": "0", "PYTHONUTF8": "1"}
    run(what, install_sam(), *arguments, env=quiet)
