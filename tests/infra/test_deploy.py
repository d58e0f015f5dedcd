import re
import sys
from unittest.mock import patch

import boto3
import pytest
from moto.acm.models import acm_backends
from moto.cloudformation.models import cloudformation_backends
from moto.core import DEFAULT_ACCOUNT_ID

from dicehall.backends.aws.restoring.note import Note, replace_note
from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.aws.table import Table
from dicehall.core.errors import OperatorError
from dicehall.store.interface import Format
from dicehall.store.migrations import CURRENT
from infra.deploy import account as checks
from infra.deploy import smoke, stack, steps
from infra.deploy.account import check_sender
from infra.tools import ROOT
from tests.backends.aws.stack import SENDER, open_stack, open_table
from tests.infra.deploying import EDGE_URL, FIRST, Operator, add_asset, make_stack
from tests.infra.logins import log_in
from tests.infra.runtime import checkout, start_function, start_functions

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="awslambdaric needs Linux")


@pytest.fixture(scope="module")
def running(account):
    with (
        open_stack() as stack,
        start_functions(checkout(), stack, account.environment) as functions,
    ):
        yield functions, stack


@pytest.fixture
def operator(account, running, node, monkeypatch, tmp_path):
    functions, stack = running
    headers, table = stack.origin_headers(), stack.values["Table"]
    operator = Operator(monkeypatch, tmp_path, account, node, functions, headers, table)
    account.reset()
    account.functions |= functions
    return operator


def failure(operator, *arguments):
    with pytest.raises(SystemExit) as stop:
        operator.deploy(*arguments)
    assert "\n" not in stop.value.code
    return stop.value.code


def changes(account):
    """The keys put in the bucket, and the invalidations between them."""
    return [
        "invalidate" if method == "POST" else path.split("/", 2)[2]
        for method, path, _ in account.requests
        if method == "PUT" or path.endswith("/invalidation")
    ]


def issue_certificate(name):
    arn = boto3.client("acm").request_certificate(DomainName=name)["CertificateArn"]
    acm_backends[DEFAULT_ACCOUNT_ID]["us-east-1"].get_certificate(arn).status = "ISSUED"
    return arn


def test_a_first_deploy_uploads_in_order_and_tries_the_site(operator, account, capsys):
    operator.deploy(*FIRST)
    done = changes(account)
    assert set(done[:3]) == {"assets/a-1.js", "assets/a-1.js.br", "assets/a-1.js.gz"}
    assert done[3] == "robots.txt"
    assert set(done[4:7]) == {"index.html", "m.html", "404.html"}
    assert done[7:] == ["invalidate", "sw.js", "invalidate"]
    assert any(smoke.SIMULATOR.encode() in body for *_, body in account.requests)
    *_, note, last = capsys.readouterr().out.splitlines()
    assert "keeper@dice.example confirms" in note
    assert last == f"Dicehall is at {EDGE_URL}"


def test_a_later_deploy_needs_no_options_and_keeps_old_assets(operator, account, capsys):
    operator.deploy(*FIRST, "--contact", "Ada, at the club")
    for old in (operator.client / "assets").iterdir():
        old.unlink()
    add_asset(operator.client, "a-2.js")
    capsys.readouterr()
    operator.deploy()
    assert operator.parameters["Contact"] == "Ada, at the club"
    assert "confirms" not in capsys.readouterr().out
    boto3.client("s3").head_object(Bucket=operator.outputs["Bucket"], Key="assets/a-1.js")


def test_a_later_deploy_sends_only_what_changed(operator):
    operator.deploy(*FIRST, "--contact", "Zoë, à l'école", "--monthly-budget", "20")
    operator.deploy(*FIRST, "--log-days", "7")
    assert operator.parameters["Contact"] == "Zoë, à l'école"
    assert set(operator.sent) == {"LogDays", "SiteFiles"}
    assert "AWS::Budgets::Budget" in operator.template


def test_a_kept_list_that_the_functions_would_refuse_stops_the_deploy(operator):
    operator.deploy(*FIRST)
    operator.parameters["ForbiddenNicknames"] = '["admin","root"]'
    make_stack(operator.name, operator.parameters, {})
    assert "Give --forbidden-nicknames again" in failure(operator)
    operator.deploy("--forbidden-nicknames", "admin;root")
    assert operator.parameters["ForbiddenNicknames"] == "admin,root"


def test_an_account_that_cloudfront_refuses_is_sent_to_support(operator, account, monkeypatch):
    def roll_back(what, *arguments):
        make_stack(operator.name, {}, {})
        stacks = cloudformation_backends[DEFAULT_ACCOUNT_ID]["us-east-1"]
        stacks.get_stack(operator.name).status = "ROLLBACK_COMPLETE"
        raise OperatorError(f"Could not {what}.")

    monkeypatch.setattr(stack, "_sam", roll_back)
    account.failure = "Your account must be verified before you can add new CloudFront resources."
    for _ in "as it fails", "when it is tried again":
        assert "until AWS Support has verified it" in failure(operator, *FIRST)
    account.failure = "Something else."
    assert "Delete that stack" in failure(operator, *FIRST)


def test_a_sender_without_its_own_dkim_is_warned_of(operator, account, capsys):
    operator.deploy(*FIRST)
    assert "does not sign mail with DKIM for dice.example" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("own", "domains", "advice"),
    [
        (("NOT_STARTED", False), ("SUCCESS", True), []),
        (("NOT_STARTED", False), ("PENDING", True), ["Verify"]),
        (("SUCCESS", False), ("SUCCESS", True), ["Enable"]),
    ],
)
def test_the_nearest_identity_with_dkim_decides(account, own, domains, advice):
    account.reset()
    sender, domain = "codes@mail.signed.example", "signed.example"
    for identity, (status, enabled) in (sender, own), (domain, domains):
        boto3.client("sesv2").create_email_identity(EmailIdentity=identity)
        account.dkim[identity] = {"Status": status, "SigningEnabled": enabled}
    warnings = checks.sender_warnings(boto3.Session(), sender)
    assert [each.partition("junked. ")[2].split()[0] for each in warnings] == advice


def test_a_company_hall_deploys_though_it_would_not_mail_the_simulator(
    operator, account, running, capsys
):
    def restricted(name):
        environment = running[1].environment(name) | account.environment
        environment["DICEHALL_EMAIL_DOMAINS"] = "club.example"
        return start_function(checkout(), f"functions.{name}.handler", environment)

    with (
        restricted("auth") as auth,
        restricted("daily") as daily,
        patch.dict(running[0], auth=auth, daily=daily),
    ):
        operator.deploy(*FIRST, "--email-domains", "@Club.example")
    assert operator.parameters["EmailDomains"] == "club.example"
    assert "Mail was not tried, because of --email-domains" in capsys.readouterr().out


def test_every_aws_command_in_the_docs_names_its_region():
    manual = (ROOT / "docs/guide/deploying.md").read_text()
    commands = re.findall(r"(?m)^(?:aws|build/sam/bin/sam) .*", manual)
    assert any("delete-table" in each for each in commands)
    assert [each for each in commands if "--region" not in each] == []
    assert any("delete-suppressed-destination" in each for each in commands)


def test_a_domain_finds_its_certificate_and_can_be_dropped(operator, capsys):
    assert "us-east-1" in failure(operator, *FIRST, "--domain", "play.club.example")
    certificate = issue_certificate("*.club.example")
    operator.deploy(*FIRST, "--domain", "HTTPS://Play.Club.example/")
    assert operator.parameters["Certificate"] == certificate
    said = capsys.readouterr().out
    assert "points at edge.invalid" in said
    assert said.endswith("Dicehall is at https://play.club.example\n")
    operator.deploy("--domain", "")
    assert (operator.parameters["Domain"], operator.parameters["Certificate"]) == ("", "")


def test_a_new_account_deploys_and_is_told_of_its_limits(operator, account, capsys):
    account.mail["ProductionAccessEnabled"], account.concurrency = False, 10
    account.plan = {"accountPlanType": "FREE", "accountPlanExpirationDate": "2027-06-30T23:00:00Z"}
    operator.deploy(*FIRST)
    said = capsys.readouterr().out
    assert "SES is in its sandbox" in said
    assert "only 10 functions at once" in said
    assert "Free plan, so AWS closes it on 2027-06-30" in said


def test_only_a_plan_that_is_known_to_be_free_is_warned_of(account):
    def warnings():
        return list(checks.plan_warnings(boto3.Session()))

    account.reset()
    assert warnings() == []
    account.plan = None
    assert warnings() == []
    account.plan = {"accountPlanType": "FREE"}
    assert "six months after" in warnings()[0]
    account.refusals["GetAccountPlanState"] = "AccessDeniedException"
    assert warnings() == []


def test_a_sender_is_verified_by_itself_or_by_a_domain_above(operator, account):
    sender = ("--mail-from", "codes@mail.guild.example")
    assert "has not verified codes@mail.guild.example" in failure(operator, *FIRST, *sender)
    account.unverified.add(SENDER)
    assert f"has not verified {SENDER}" in failure(operator, *FIRST)
    assert not operator.parameters
    boto3.client("sesv2").create_email_identity(EmailIdentity="guild.example")
    check_sender(boto3.Session(), sender[1])


@pytest.mark.parametrize("year", [2999, 2001], ids=["fresh", "due for renewal"])
def test_a_profile_from_aws_login_deploys(operator, monkeypatch, tmp_path, capsys, year):
    log_in(monkeypatch, tmp_path, expires_at=f"{year}-01-01T00:00:00Z")
    operator.deploy(*FIRST)
    assert capsys.readouterr().out.endswith(f"Dicehall is at {EDGE_URL}\n")


def test_a_login_that_has_ended_is_one_line(operator, account, monkeypatch, tmp_path):
    token = log_in(monkeypatch, tmp_path, expires_at="2001-01-01T00:00:00Z")
    account.login_lasts = False
    assert "aws login" in failure(operator, *FIRST)
    token.unlink()
    assert "aws login" in failure(operator, *FIRST)


def test_the_functions_do_without_what_a_login_needs():
    locked = {name: (ROOT / f"requirements/{name}.txt").read_text() for name in ("lambda", "sam")}
    assert {name for name in locked if "\nawscrt==" in f"\n{locked[name]}"} == {"sam"}


def test_a_first_deploy_names_the_options_it_needs(operator):
    line = failure(operator)
    assert "needs --mail-from and --alarm-email" in line
    assert f"no stack {operator.name} in us-east-1" in line


@pytest.mark.parametrize(
    ("unset", "line"),
    [
        (["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], "No AWS credentials were found"),
        (["AWS_REGION", "AWS_DEFAULT_REGION"], "No AWS region is set"),
    ],
)
def test_an_unprepared_shell_is_told_what_it_lacks(operator, account, monkeypatch, unset, line):
    for name in unset:
        monkeypatch.delenv(name)
    assert line in failure(operator, *FIRST)
    assert not account.requests


@pytest.mark.parametrize(
    ("part", "code", "line"),
    [
        ("GetCallerIdentity", "ExpiredToken", "wrong or have expired"),
        ("DescribeStacks", "AccessDenied", "AWS refused DescribeStacks: Not allowed."),
        ("a-1.js.gz", "AccessDenied", "AWS refused PutObject: Not allowed."),
    ],
)
def test_a_refusal_is_one_line_and_no_page_follows_it(operator, account, part, code, line):
    account.refusals[part] = code
    assert line in failure(operator, *FIRST)
    assert "index.html" not in changes(account)


@pytest.mark.parametrize(
    ("status", "line"),
    [
        ("CREATE_COMPLETE", "is not a Dicehall"),
        ("UPDATE_IN_PROGRESS", "is busy"),
        ("ROLLBACK_COMPLETE", "Delete that stack"),
        ("UPDATE_ROLLBACK_FAILED", "is stuck"),
    ],
)
def test_a_stack_that_cannot_be_updated_is_left_alone(operator, status, line):
    make_stack(operator.name, {}, {})
    cloudformation_backends[DEFAULT_ACCOUNT_ID]["us-east-1"].get_stack(
        operator.name
    ).status = status
    assert line in failure(operator, *FIRST)
    assert not operator.parameters


def test_a_half_built_client_is_not_deployed(operator):
    (operator.client / "assets/a-1.js.br").unlink()
    assert "lacks assets/a-1.js.br" in failure(operator, *FIRST)


def test_the_smoke_test_notices_a_wrong_origin_secret(operator):
    operator.origin_headers = {"x-dicehall-origin-secret": "stale"}
    assert failure(operator, *FIRST) == (
        "Deployed, but GET /api/v1/health answered 403, not 200. The functions log to the-logs."
    )


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("schedule", "could not deal the days"),
        pytest.param("dispatch", "could not look for due pushes", marks=pytest.mark.prove),
        pytest.param("push", "sends pushes could not start", marks=pytest.mark.prove),
    ],
)
def test_the_smoke_test_notices_a_function_without_its_table(
    operator, account, running, name, line
):
    environment = running[1].environment(name) | account.environment
    environment["DICEHALL_TABLE"] = "absent"
    with start_function(checkout(), f"functions.{name}.handler", environment) as function:
        account.functions[name] = function
        assert line in failure(operator, *FIRST)


def test_the_smoke_test_notices_a_socket_that_cannot_be_posted_to(operator, account):
    account.refusals["@connections"] = "AccessDeniedException"
    assert failure(operator, *FIRST) == (
        "Deployed, but the socket at /ws opened and its ping got "
        """'{"message": "Internal server error"}', not pong. The functions log to the-logs."""
    )


def test_a_wrong_page_is_not_blamed_on_the_functions(operator, monkeypatch):
    monkeypatch.setattr(steps, "publish", lambda *_: None)
    line = failure(operator, *FIRST)
    assert line.startswith("Deployed, but GET / answered 404, not 200. Look at the distribution")
    assert operator.outputs["Bucket"] in line


def test_the_smoke_test_notices_refused_mail(operator, account, capsys):
    account.refusals["outbound-emails"] = "AccessDeniedException"
    assert "asking for a sign-in code answered 503" in failure(operator, *FIRST)
    assert "keeper@dice.example confirms" in capsys.readouterr().out


@pytest.fixture
def store(operator):
    """That of the operator's stack, on a table which no function uses."""
    with open_table() as table:
        operator.outputs["Table"] = table["TableName"]
        yield DynamoStore(Table(boto3.client("dynamodb"), table["TableName"]))


def backups(operator):
    found = boto3.client("dynamodb").list_backups(TableName=operator.outputs["Table"])
    return [each["BackupArn"] for each in found["BackupSummaries"]]


def test_a_new_table_starts_in_the_current_format(operator, store):
    operator.deploy(*FIRST)
    assert (store.format(), backups(operator)) == (CURRENT, [])


def test_a_newer_table_is_refused_before_anything_changes(operator, store, account):
    operator.deploy(*FIRST)
    store.set_format(newer := Format(CURRENT.number + 1, CURRENT.number))
    account.requests.clear()
    assert "newer version" in failure(operator, "--log-days", "7")
    assert "LogDays" not in operator.parameters
    assert (store.format(), backups(operator), changes(account)) == (newer, [], [])


def test_nothing_is_deployed_during_a_restore(operator, store):
    make_stack(operator.name, {"SiteFiles": "/"}, operator.outputs)
    note = Note(stage="copying", run="r", command="dicehall restore it", copy_name="c", limits={})
    replace_note(store.table, None, note)
    assert "run `dicehall restore it` again" in failure(operator, *FIRST)
    assert not operator.parameters


def test_an_older_one_is_backed_up_once_and_migrated_though_a_deploy_is_stopped(
    operator, store, capsys
):
    operator.deploy(*FIRST)
    store.set_format(Format(1, 1))
    with patch.object(DynamoStore, "scan", side_effect=KeyboardInterrupt):
        assert "deploy again" in failure(operator)
    assert store.format() == Format(CURRENT.number, 1)
    operator.deploy()
    [backup], said = backups(operator), capsys.readouterr()
    assert (store.format(), backup in said.out, "Migrating" in said.err) == (CURRENT, True, True)
