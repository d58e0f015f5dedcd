"""What must be true of the AWS account, checked before anything is built or changed."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from typing import TYPE_CHECKING

from boto3 import Session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, ProfileNotFound

from dicehall.core.errors import OperatorError
from infra.deploy.options import Parameters

if TYPE_CHECKING:
    from mypy_boto3_sesv2.type_defs import GetEmailIdentityResponseTypeDef


FEW_FUNCTIONS = 100


def sign_in(region: str | None) -> tuple[Session, str]:
    """The session, and its account's number."""
    try:
        session = Session(region_name=region)
    except ProfileNotFound as error:
        raise OperatorError(f"{error}. Check AWS_PROFILE.") from None
    if not session.region_name:
        raise OperatorError("No AWS region is set. Add --region, as in --region eu-west-1.")
    if session.get_credentials() is None:
        raise OperatorError("No AWS credentials were found. Sign in, or set AWS_PROFILE.")
    return session, session.client("sts").get_caller_identity()["Account"]


def check_sender(session: Session, address: str) -> None:
    """SES accepts an address if it has verified it, its domain, or a domain above that."""
    if not any(each["VerifiedForSendingStatus"] for each in _identities(session, address)):
        raise OperatorError(
            f"SES has not verified {address} or its domain in {session.region_name}. "
            "Verify either under Identities in the SES console."
        )


def sender_warnings(session: Session, address: str) -> Iterator[str]:
    """Without DKIM of the sender's own, SES signs as amazonses.com, which DMARC does not accept."""
    keys = (each.get("DkimAttributes", {}) for each in _identities(session, address))
    nearest = next((each for each in keys if each.get("Status") == "SUCCESS"), None)
    if not (nearest and nearest.get("SigningEnabled")):
        domain = address.rpartition("@")[2]
        remedy = "Enable its DKIM signatures" if nearest else "Verify the domain with Easy DKIM"
        yield (
            f"SES does not sign mail with DKIM for {domain}, so codes may be junked. "
            f"{remedy} under Identities in the SES console."
        )


def _identities(session: Session, address: str) -> Iterator["GetEmailIdentityResponseTypeDef"]:
    """Those that cover the address, the nearest first."""
    ses = session.client("sesv2")
    labels = address.rpartition("@")[2].lower().split(".")
    for identity in [address, *(".".join(labels[start:]) for start in range(len(labels) - 1))]:
        with suppress(ses.exceptions.NotFoundException):
            yield ses.get_email_identity(EmailIdentity=identity)


def warnings(session: Session, mails_a_day: int) -> Iterator[str]:
    """None stops a deploy: SES wants to see the site before it lifts the sandbox."""
    mail = session.client("sesv2").get_account()
    quota = int(mail["SendQuota"]["Max24HourSend"])
    if not mail["SendingEnabled"]:
        yield "SES has paused this account's mail, so nobody can sign in. See the SES console."
    if not mail["ProductionAccessEnabled"]:
        yield (
            "SES is in its sandbox, so only addresses that it has verified can sign in. "
            "Request production access in the SES console."
        )
    elif 0 <= quota < mails_a_day:
        yield (
            f"SES sends {quota} mails a day, fewer than --daily-mail-cap and "
            "--daily-turn-mail-cap together. Ask it for more."
        )
    at_once = session.client("lambda").get_account_settings()["AccountLimit"]
    if at_once["ConcurrentExecutions"] < FEW_FUNCTIONS:
        yield (
            f"Lambda runs only {at_once['ConcurrentExecutions']} functions at once here. "
            "Raise Concurrent executions in Service Quotas before a crowd comes."
        )


def plan_warnings(session: Session) -> Iterator[str]:
    """Says nothing if it cannot tell, since few roles may ask about billing."""
    brief = Config(connect_timeout=5, read_timeout=5, retries={"total_max_attempts": 1})
    try:
        plan = session.client("freetier", "us-east-1", config=brief).get_account_plan_state()
    except (BotoCoreError, ClientError):
        return
    if plan.get("accountPlanType") == "FREE":
        ends = plan.get("accountPlanExpirationDate")
        when = f"on {ends.astimezone(UTC):%Y-%m-%d}" if ends else "six months after it was opened"
        yield (
            f"This account is on AWS's Free plan, so AWS closes it {when}, or sooner if its "
            "credits run out. The site then stops, and its players' data is later erased. "
            "Upgrade to the Paid plan in the Billing console."
        )


def with_certificate(session: Session, given: Parameters, deployed: Parameters) -> Parameters:
    """A new domain brings its certificate along, and dropping the domain drops it."""
    domain = (deployed | given).get("Domain", "")
    if not domain:
        if given.get("Certificate"):
            raise OperatorError("--certificate needs a --domain.")
        return given | {"Certificate": ""}
    kept = deployed.get("Certificate") if domain == deployed.get("Domain") else None
    certificate = given.get("Certificate", kept) or _find_certificate(session, domain)
    return given | {"Certificate": certificate}


def _find_certificate(session: Session, domain: str) -> str:
    covering = {domain, f"*.{domain.partition('.')[2]}"}
    listing = session.client("acm", region_name="us-east-1").get_paginator("list_certificates")
    # Unasked, ACM lists only the smaller RSA keys.
    for page in listing.paginate(
        CertificateStatuses=["ISSUED"],
        Includes={"keyTypes": ["RSA_2048", "RSA_3072", "RSA_4096", "EC_prime256v1"]},
    ):
        for found in page["CertificateSummaryList"]:
            if covering & {found["DomainName"], *found.get("SubjectAlternativeNameSummaries", ())}:
                return found["CertificateArn"]
    raise OperatorError(
        f"No issued certificate covers {domain}. Request one from Certificate Manager in "
        "us-east-1, the only region that CloudFront takes them from."
    )


def explain(error: ClientError) -> str:
    details = error.response.get("Error", {})
    if details.get("Code") in ("ExpiredToken", "InvalidClientTokenId", "SignatureDoesNotMatch"):
        return "The AWS credentials are wrong or have expired. Sign in again."
    return f"AWS refused {error.operation_name}: {details.get('Message') or details.get('Code')}"
