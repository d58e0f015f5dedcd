"""The steps of a deploy, in order. Each is safe to repeat, so a failed deploy is just run again."""

import os
import sys
import time
from collections.abc import Sequence

from botocore.exceptions import BotoCoreError, ClientError
from httpx import HTTPError

from dicehall import app
from dicehall.backends.aws import migrating, wiring
from dicehall.backends.aws.restoring.note import refuse_during_restore
from dicehall.backends.aws.settings import Settings
from dicehall.backends.embedded.pages import CLIENT
from dicehall.core.errors import OperatorError
from dicehall.services.hall import Hall
from dicehall.store.interface import StoreUnavailable
from dicehall.store.migrations import CURRENT, WrongFormat
from infra import bundle
from infra.deploy import account, stack
from infra.deploy.options import (
    PARAMETERS,
    Options,
    check_lists,
    flag,
    missing_flags,
    parse_options,
)
from infra.deploy.smoke import smoke_test
from infra.deploy.upload import Client, publish, read_client
from infra.template import read_template
from infra.tools import BUILD

LONGEST_RUN = read_template()["Resources"]["ScheduleFunction"]["Properties"]["Timeout"]
"""Seconds for which a function of the version before may still be writing."""
MAIL_CAPS = "DailyMailCap", "DailyTurnMailCap"


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        options = parse_options(arguments)
        (rehearse if options.dry_run else deploy)(options, read_client(CLIENT))
    except ClientError as error:
        sys.exit(_one_line(account.explain(error)))
    except HTTPError as error:
        sys.exit(f"Deployed, but the site stopped answering ({type(error).__name__}).")
    except (OperatorError, WrongFormat, BotoCoreError, OSError) as error:
        sys.exit(_one_line(str(error)))
    except StoreUnavailable as error:
        sys.exit(f"Cannot use {error}. Nothing is lost. Put that right, then deploy again.")
    except KeyboardInterrupt:
        sys.exit("Stopped. A change to the stack that has begun goes on; deploy again to finish.")


def deploy(options: Options, client: Client) -> None:
    session, number = account.sign_in(options.region)
    _say(f"Checking account {number} in {session.region_name}")
    before = stack.read_stack(session, options.stack)
    settled = before.parameters | options.parameters
    if missing := missing_flags(settled):
        raise OperatorError(
            f"There is no stack {options.stack} in {session.region_name}. To update a site, give "
            f"its --region and --stack. A first deploy needs {' and '.join(missing)}."
        )
    check_lists(settled)
    account.check_sender(session, settled["MailFrom"])
    caps = (settled.get(name, PARAMETERS[name]["Default"]) for name in MAIL_CAPS)
    notes = [
        *account.warnings(session, sum(map(int, caps))),
        *account.sender_warnings(session, settled["MailFrom"]),
        *account.plan_warnings(session),
    ]
    given = account.with_certificate(session, options.parameters, before.parameters)
    changed = {
        name: value
        for name, value in given.items()
        if value != before.parameters.get(name) or "?" in value  # Which may stand for an accent.
    }

    if table := before.outputs.get("Table"):
        refuse_during_restore(_hall(session.region_name, table))

    build_bundle()
    is_older = bool(table and migrating.prepare(_hall(session.region_name, table)))
    _say(f"Deploying the stack {options.stack}")
    try:
        sent = changed | {"SiteFiles": client.site_files}
        stack.deploy(options.stack, session.region_name, sent, before.parameters)
    except OperatorError:
        if not before.parameters:
            stack.refuse_if_unverified(session, options.stack)
        raise
    outputs = stack.read_stack(session, options.stack).outputs
    if is_older:
        _say(f"The site is down until its table is migrated. That begins in {LONGEST_RUN} seconds.")
        time.sleep(LONGEST_RUN)
        migrating.migrate_table(_hall(session.region_name, outputs["Table"]))
    elif not table:
        _hall(session.region_name, outputs["Table"]).store.set_format(CURRENT)

    if settled["AlarmEmail"] != before.parameters.get("AlarmEmail"):
        notes.append(f"No alarm is sent until {settled['AlarmEmail']} confirms the mail from AWS.")
    if domain := settled.get("Domain"):
        host = outputs["EdgeUrl"].removeprefix("https://")
        notes.append(f"{domain} needs a CNAME or alias record that points at {host}.")
    try:
        _say("Uploading the client")
        publish(session, client, outputs)
        _say("Trying the site")
        notes += smoke_test(session, client, outputs, company=bool(settled.get("EmailDomains")))
    finally:  # One may explain a failed check, and the next deploy would not repeat them all.
        for note in notes:
            _say(f"Note: {note}")
    _say(f"Dicehall is at {outputs['Url']}")


def rehearse(options: Options, client: Client) -> None:
    build_bundle()
    _say("Checking the template")
    stack.validate(options.region or "us-east-1", options.parameters)
    _say(f"A deploy would check the account, then make or update the stack {options.stack}.")
    for name, value in options.parameters.items():
        _say(f"  {flag(name)} {value}")
    if missing := missing_flags(options.parameters):
        _say(f"  A first deploy also needs {' and '.join(missing)}.")
    _say(
        f"It would upload {len(client.assets)} assets, {len(client.others)} other files, "
        f"{len(client.pages)} pages and the service worker, then try the site."
    )
    _say("This was a dry run. Nothing was sent to AWS.")


def build_bundle() -> None:
    python = bundle.find_python()
    _say(f"Building the bundle for {bundle.PROCESSOR} with {python}")
    bundle.build(BUILD / "bundle", python)
    bundle.pack(BUILD / "bundle", bundle.ARCHIVE)


def _hall(region: str, table: str) -> Hall:
    os.environ["AWS_REGION"] = region  # Where the back end looks for it.
    return wiring.build_hall(table, Settings(), app.features())


def _say(line: str) -> None:
    print(line, flush=True)


def _one_line(text: str) -> str:
    return " ".join(text.split())
